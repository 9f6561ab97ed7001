import type { Me } from '$generated/types/Me';
import type { User } from '$generated/types/User';
import { api, ApiError } from './api';
import { settings } from '../storage/settings';

/** The user that this browser is logged in as. */
class Identity {
  user: User | null = $state.raw(null);
  canRegister = $state(true);
  readonly registered = $derived(this.user?.isGuest ? null : this.user);
  readonly loaded = this.refresh();

  /** Asks the server for the user. Nothing changes if the server cannot be reached. */
  async refresh(): Promise<void> {
    const answer = await api<Me>('GET me').catch(() => undefined);
    if (!answer) return;
    if (JSON.stringify(answer.user) !== JSON.stringify(this.user)) this.user = answer.user;
    this.canRegister = answer.canRegister;
  }

  /** Logs in as a guest with the name in the settings, unless the user is logged in. */
  async ensure(): Promise<void> {
    await this.loaded;
    // A user who was logged out elsewhere gets an error, and does not silently become a guest.
    if (this.registered && !(await api<Me>('GET me')).user) {
      this.user = null;
      throw new ApiError('notLoggedIn');
    }
    this.user = await api<User>('POST guests', { name: settings.name });
  }
}

export const me = new Identity();

// Another tab may have logged in or out.
addEventListener('visibilitychange', () => document.hidden || void me.refresh());
addEventListener('online', () => void me.refresh());

export function profileHref(name: string): string {
  return `u/${encodeURIComponent(name)}`;
}
