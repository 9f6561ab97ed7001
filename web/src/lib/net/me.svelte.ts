import type { Me } from '$generated/types/Me';
import type { User } from '$generated/types/User';
import { api, ApiError } from './api';
import { device, local } from '../storage/device.svelte';
import { settings } from '../storage/settings';

/** This is set from a log-out until the server has heard of it. */
const LOG_OUT_KEY = 'asobiba.isLoggingOut';
const RETRY_MS = 5000;

/** The user that this browser is logged in as. It is remembered, so it is known offline too. */
class Identity {
  readonly user = $derived(device.user);
  readonly registered = $derived(this.user?.isGuest ? null : this.user);
  canRegister = $state(true);
  /** How many rounds the server has of the guest who was here before this player logged in. */
  guestRounds: number | null = $state(null);
  /** Set if the session was ended on another device. */
  wasLoggedOut = $state(false);
  /** Runs if a browser that has never known its user turns out to be logged in. */
  onFirstSeen: ((user: User) => Promise<void>) | undefined;

  #loggingOut: Promise<void> | undefined;
  readonly loaded = this.refresh();

  /** Asks the server for the user. Nothing changes if the server cannot be reached. */
  async refresh(): Promise<void> {
    try {
      await this.finishLogOut();
      const before = device.user;
      const { user, canRegister, guestRounds } = await api<Me>('GET me');
      // The answer is out of date if the player has logged in or out meanwhile.
      if (before !== device.user) return;
      if (user && !user.isGuest && !device.knowsUser) await this.onFirstSeen?.(user);
      if (!user && this.registered) this.wasLoggedOut = true;
      device.setUser(user);
      this.canRegister = canRegister;
      this.guestRounds = guestRounds;
      if (!user && guestRounds !== null) await this.#becomeGuest();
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
      this.wasLoggedOut = true;
      device.setUser(null);
      throw new ApiError('notLoggedIn');
    }
    await this.#becomeGuest();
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
    device.setUser(await api<User>('POST guests', { name: settings.name }));
  }
}

export const me = new Identity();

// Another tab may have logged in or out.
addEventListener('visibilitychange', () => document.hidden || void me.refresh());
addEventListener('online', () => void me.refresh());

export function profileHref(name: string): string {
  return `u/${encodeURIComponent(name)}`;
}
