import type { Me } from '$generated/types/Me';
import type { User } from '$generated/types/User';
import { api, Refusal } from '../../lib/net/api';
import { settings } from '../../lib/storage/settings';

/** Who the server takes this browser for. */
class Identity {
  user: User | null = $state.raw(null);
  canRegister = $state(true);
  readonly registered = $derived(this.user?.isGuest ? null : this.user);
  readonly loaded = this.refresh();

  /** While the server cannot be reached, things stay as they were. */
  async refresh(): Promise<void> {
    const answer = await api<Me>('GET me').catch(() => undefined);
    if (!answer) return;
    if (JSON.stringify(answer.user) !== JSON.stringify(this.user)) this.user = answer.user;
    this.canRegister = answer.canRegister;
  }

  /** Becomes a guest under the name in the settings, unless logged in. */
  async ensure(): Promise<void> {
    await this.loaded;
    // Someone who was logged out elsewhere is told so, and not quietly made a guest.
    if (this.registered && !(await api<Me>('GET me')).user) {
      this.user = null;
      throw new Refusal('notLoggedIn');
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
