import type { User } from '$generated/types/User';
import { GUEST, type TextStore } from './save';
import { attempt } from './saved';

const USER_KEY = 'asobiba.user';

/** Holds values until the tab closes, if the browser's storage is forbidden or full. */
const unstored: Record<string, string> = {};

export const local: TextStore = {
  getItem: (key) => unstored[key] ?? attempt(() => localStorage.getItem(key)),
  setItem(key, text) {
    try {
      localStorage.setItem(key, text);
      Reflect.deleteProperty(unstored, key);
    } catch {
      unstored[key] = text;
      device.cannotStore = true;
    }
  },
  removeItem(key) {
    Reflect.deleteProperty(unstored, key);
    attempt(() => localStorage.removeItem(key));
  },
};

function storedUser(): User | null {
  return attempt(() => JSON.parse(local.getItem(USER_KEY) ?? 'null'));
}

/** What this browser knows without the server. */
class Device {
  /** Set once something could not be stored. */
  cannotStore = $state(false);
  /** The user that it was last logged in as. */
  user = $state.raw(storedUser());
  /** The space of the player whose things are shown. */
  readonly space = $derived(!this.user || this.user.isGuest ? GUEST : this.user.id);

  /** Whether the server has ever said who the user is. */
  get knowsUser(): boolean {
    return local.getItem(USER_KEY) !== null;
  }

  setUser(user: User | null): void {
    local.setItem(USER_KEY, JSON.stringify(user));
    if (JSON.stringify(user) !== JSON.stringify(this.user)) this.user = user;
    reloadSaves();
  }
}

export const device = new Device();

/** It fires `reload` when the stored saves may differ from the shown ones, and `edit` on a change. */
export const saveEvents = new EventTarget();

export function reloadSaves(): void {
  saveEvents.dispatchEvent(new Event('reload'));
}

addEventListener('storage', ({ key, newValue }) => {
  if (key === USER_KEY && newValue) device.setUser(storedUser());
});
