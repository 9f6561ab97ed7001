import { Database, type Change } from '../../storage/database';
import { device } from '../../storage/device.svelte';
import { GUEST } from '../../storage/save';
import { api, codeOf, type ApiError } from '../api';
import { me } from '../me.svelte';
import { migrateRounds } from './firstRelease';
import { Rounds, type Write } from './rounds';
import { sendWrites, type Call } from './send';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const PATIENCE_MS = 4000;

/** Sends the current player's writes, from whichever tab is open, until they are answered. */
class Outbox {
  /** Increases whenever any tab has changed what is stored. */
  version = $state(0);
  /** Why the last attempt to send failed. */
  obstacle: ApiError['code'] | undefined = $state();
  /** Exchanges an account's saves. It is set once their code has loaded. */
  sendSaves: ((space: number, call: Call) => Promise<void>) | undefined;

  #running: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;

  /** Sends what it can now, after any attempt that is under way. It never throws. */
  flush(): Promise<void> {
    return (this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      return (this.#running = this.#attempt());
    }));
  }

  /** Like `flush`, for a player who is waiting: it returns after a few seconds at most. */
  async flushBriefly(): Promise<void> {
    await Promise.race([this.flush(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  }

  noteChange(hasNewWrite: boolean): void {
    this.version++;
    if (hasNewWrite) this.hurry();
  }

  hurry(): void {
    this.#retryMs = FIRST_RETRY_MS;
    void this.flush();
  }

  async #attempt(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      // A page over plain HTTP has no locks. Two tabs may then send a write twice, which is safe.
      await (navigator.locks?.request('asobiba.outbox', () => this.#send()) ?? this.#send());
      this.obstacle = undefined;
      this.#retryMs = FIRST_RETRY_MS;
    } catch (error) {
      this.obstacle = codeOf(error);
      if (this.obstacle === 'notLoggedIn') await me.refresh();
      this.#retry = setTimeout(() => void this.flush(), this.#retryMs);
      this.#retryMs = Math.min(1.5 * this.#retryMs, LONGEST_RETRY_MS);
    }
    this.version++;
  }

  async #send(): Promise<void> {
    const rounds = ownRounds();
    const { space } = rounds;
    if (space === GUEST) {
      if ((await rounds.writes()).size === 0) return;
      await me.ensure();
    }
    if (space !== device.space) return;
    const user = me.user?.id;
    const call: Call = (request, body) => api(request, body, { user });
    try {
      await sendWrites(rounds, call);
    } finally {
      // A long queue of rounds meets the rate limit, and must not hold up the saves.
      if (space !== GUEST) await this.sendSaves?.(space, call);
    }
  }
}

export const outbox = new Outbox();

const otherTabs = new BroadcastChannel('asobiba');
otherTabs.onmessage = ({ data }: MessageEvent<boolean>) => outbox.noteChange(data);

const isNewWrite = ([[, shelf], value]: Change) =>
  shelf === 'outbox' && value !== undefined && !(value as Write).refusal;

export const database = new Database('asobiba', {
  migrate: migrateRounds,
  onChange(changes) {
    const hasNewWrite = changes.some(isNewWrite);
    outbox.noteChange(hasNewWrite);
    otherTabs.postMessage(hasNewWrite);
  },
  onFailure: () => (device.cannotStore = true),
});

// In WebKit, a page in the back/forward cache keeps its transactions' locks, and later pages wait.
addEventListener('pagehide', ({ persisted }) => {
  if (persisted)
    database.suspend(new Promise((shown) => addEventListener('pageshow', shown, { once: true })));
});

/** Returns the rounds of the player whose things are shown. */
export function ownRounds(): Rounds {
  return new Rounds(database, device.space);
}

/** Queues a request that has no body and is safe to send twice, such as `DELETE records/ID`. */
export function queueRequest(request: string): Promise<void> {
  return database.write([ownRounds().queue(request)]);
}

/** Sends the writes now, at each log-in, and whenever the browser is back online. */
export function startOutbox(): void {
  addEventListener('online', () => outbox.hurry());
  $effect.root(() => {
    $effect(() => {
      void device.space;
      outbox.hurry();
    });
  });
}
