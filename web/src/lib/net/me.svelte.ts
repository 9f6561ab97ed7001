import type { Me } from '$generated/types/Me';
import type { SiteSettings } from '$generated/types/SiteSettings';
import type { User } from '$generated/types/User';
import { api, ApiError, codeOf, refusals } from './api';
import { language } from '../i18n/translator';
import { navigate, route, withQuery } from '../router/router.svelte';
import { device, local } from '../storage/device.svelte';
import { settings } from '../storage/settings';

/** This is set from a log-out until the server has heard of it. */
const LOG_OUT_KEY = 'asobiba.isLoggingOut';
/** The site's name is remembered, so that a page does not open under another. */
const SITE_NAME_KEY = 'asobiba.siteName';
const RETRY_MS = 5000;

/** The user that this browser is logged in as. It is remembered, so it is known offline too. */
class Identity {
  readonly user = $derived(device.user);
  readonly registered = $derived(this.user?.isGuest ? null : this.user);
  /** The player's toy. The server gives one to a user who has not chosen. */
  readonly avatar = $derived(settings.avatar ?? this.user?.avatar ?? 0);
  canRegister = $state(true);
  /** How many rounds the server has of the guest who was here before this player logged in. */
  guestRounds: number | null = $state(null);
  /** Set if the session was ended on another device. */
  wasLoggedOut = $state(false);
  /** Runs if a browser that has never known its user turns out to be logged in. */
  onFirstSeen: ((user: User) => Promise<void>) | undefined;

  site: SiteSettings = $state.raw({
    name: local.getItem(SITE_NAME_KEY) ?? '',
    notice: '',
    invitation: null,
    hasGeneratedNames: false,
  });
  /** Set if the last invitation that was tried did not work. */
  hasWrongInvitation = $state(false);

  #answer: Me | undefined = $state.raw();
  readonly isAdmin = $derived(!!this.registered && !!this.#answer?.isAdmin);
  /** Whether an admin chose this guest's name. */
  readonly isNameFixed = $derived(!!this.#answer?.isNameFixed);
  /** The user whose session this browser has, if they are banned. */
  readonly banned = $derived(this.#answer?.banned);
  readonly needsInvitation = $derived(!!this.#answer?.needsInvitation);
  /** Where other devices reach the site, if this page is at localhost. Undefined until it is known. */
  readonly networkUrl = $derived(this.#answer?.networkUrl);

  #loggingOut: Promise<void> | undefined;
  readonly loaded = this.#load();

  /** Any page's address may have an invitation. It is handed in before anything else is asked. */
  async #load(): Promise<void> {
    const key = route.query.get('invite');
    if (key !== null) {
      const failure = await api('POST invitation', { key }).catch(codeOf);
      this.hasWrongInvitation = failure === 'notInvited';
      // After any other failure it stays in the address, so that a reload tries it again.
      if (!failure || this.hasWrongInvitation) {
        navigate(`./${withQuery({ invite: '' }).replace(/\?$/, '')}${location.hash}`, {
          replace: true,
        });
      }
    }
    await this.refresh();
  }

  setSite(site: SiteSettings): void {
    this.site = site;
    if (site.name) local.setItem(SITE_NAME_KEY, site.name);
    else local.removeItem(SITE_NAME_KEY);
  }

  /** Asks the server for the user. Nothing changes if the server cannot be reached. */
  async refresh(): Promise<void> {
    try {
      await this.finishLogOut();
      const before = device.user;
      const answer = await api<Me>('GET me');
      const { user, canRegister, guestRounds } = answer;
      // The answer is out of date if the player has logged in or out meanwhile.
      if (before !== device.user) return;
      if (user && !user.isGuest && !device.knowsUser) await this.onFirstSeen?.(user);
      if (!user && this.registered && !answer.banned) this.wasLoggedOut = true;
      device.setUser(user);
      this.#answer = answer;
      this.setSite(answer.site);
      if (user && answer.isNameFixed) settings.name = user.name;
      this.canRegister = canRegister && !answer.needsInvitation;
      this.guestRounds = guestRounds;
      if (!user && guestRounds !== null && !answer.banned && !answer.needsInvitation)
        await this.#becomeGuest();
    } catch {
      if (local.getItem(LOG_OUT_KEY)) setTimeout(() => void this.refresh(), RETRY_MS);
    }
  }

  /** Logs in as a guest with the name in the settings, unless the user is logged in. */
  async ensure(): Promise<void> {
    await this.loaded;
    await this.finishLogOut();
    // A user who was logged out elsewhere gets an error, and does not silently become a guest.
    if (this.registered && !(await api<Me>('GET me')).user) {
      await this.refresh();
      if (this.banned) throw new ApiError('banned');
      this.wasLoggedOut = true;
      device.setUser(null);
      throw new ApiError('notLoggedIn');
    }
    await this.#becomeGuest();
    await this.sendAvatar();
  }

  /** Tells the server which toy the player has chosen. After a failure, the next call tries again. */
  async sendAvatar(): Promise<void> {
    const [{ user }, { avatar }] = [this, settings];
    if (!user || avatar === null || avatar === user.avatar) return;
    const failure = await api('PUT me/avatar', { avatar }, { user: user.id }).catch(codeOf);
    if (!failure && this.user?.id === user.id) device.setUser({ ...this.user, avatar });
  }

  /** Takes effect here at once, and on the server as soon as it can be reached. */
  logOut(): Promise<void> {
    // In this order, even a full storage has room for the mark.
    device.setUser(null);
    local.setItem(LOG_OUT_KEY, 'true');
    return this.refresh();
  }

  /** Call this before logging in, so that an earlier log-out cannot end the new session. */
  async finishLogOut(): Promise<void> {
    if (!local.getItem(LOG_OUT_KEY)) return;
    await (this.#loggingOut ??= api('DELETE session')
      .then(() => local.removeItem(LOG_OUT_KEY))
      .finally(() => (this.#loggingOut = undefined)));
  }

  async #becomeGuest(): Promise<void> {
    const { name } = settings;
    const user = await api<User>('POST guests', { name, language: language() });
    device.setUser(user);
    if (!user.isGuest || user.name === name) return;
    // The server may only have tidied the name, or it may have given another.
    await this.refresh();
    if (this.site.hasGeneratedNames && settings.name === name) settings.name = user.name;
  }
}

export const me = new Identity();

// Another tab may have logged in or out.
addEventListener('visibilitychange', () => document.hidden || void me.refresh());
addEventListener('online', () => void me.refresh());

// An admin may have banned this player, or closed the door.
refusals.addEventListener('banned', () => me.banned || void me.refresh());
refusals.addEventListener('notInvited', () => me.needsInvitation || void me.refresh());

export function profileHref(name: string): string {
  return `u/${encodeURIComponent(name)}`;
}
