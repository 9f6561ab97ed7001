import type { EventHead } from '$generated/types/EventHead';
import type { EventPairing } from '$generated/types/EventPairing';
import type { EventRole } from '$generated/types/EventRole';
import type { EventStanding } from '$generated/types/EventStanding';
import type { EventUpdate } from '$generated/types/EventUpdate';
import type { EventView } from '$generated/types/EventView';
import { t as shared } from '../../lib/i18n';
import { api, codeOf } from '../../lib/net/api';
import { Connection } from '../online/connection.svelte';
import { formatDuration } from '../play/clock';
import { playerName } from '../play/names';

const CLOCK_MS = 250;
/** A socket can die without closing, so the server is asked this often whether there is news. */
const CHECK_MS = 10_000;

/** Replaces the items that have the same key, adds the new ones, and drops those that have gone. */
function merge<Item>(old: Item[], changed: Item[], gone: number[], key: (item: Item) => number) {
  const all = Object.fromEntries([...old, ...changed].map((item) => [key(item), item]));
  return Object.values(all).filter((item) => !gone.includes(key(item)));
}

/** An event as it changes, and what this browser's player is in it. */
export class LiveEvent {
  head: EventHead;
  role: EventRole;
  /** The best first. */
  standings: EventStanding[];
  /** By round. */
  pairings: EventPairing[];
  /** The server's clock. */
  now: number;
  readonly isDeleted = $derived.by(() => this.#socket.closed === 'noSuchRoom');

  readonly own = $derived.by(() => this.standings.find((row) => row.player === this.role.player));
  readonly open = $derived.by(() => this.pairings.filter((pairing) => !pairing.decision));
  /** No match or race is being played. */
  readonly isAtRest = $derived.by(() => !this.open.some(({ hasBegun }) => hasBegun));
  /** The player's pairing in the running round, or in an arena their open one. */
  readonly ownPairing = $derived.by(() => {
    const last = this.pairings.findLast(({ numbers }) => numbers.includes(this.role.player ?? -1));
    const isCurrent = this.head.format !== 'arena' && last?.round === this.head.round;
    return last && (isCurrent || !last.decision) ? last : undefined;
  });
  readonly #rows = $derived.by(() =>
    Object.fromEntries(this.standings.map((row) => [row.player, row])),
  );
  /** Equal names, as two guests often have, are numbered in the order in which they joined. */
  readonly #names = $derived.by(() => {
    const counts: Record<string, number> = Object.create(null);
    const named = Object.values(this.#rows).map((row) => {
      const name = playerName(row);
      const count = (counts[name] = (counts[name] ?? 0) + 1);
      return [row.player, count > 1 ? `${name} ${count}` : name] as const;
    });
    return Object.fromEntries(named);
  });

  readonly #socket: Connection<EventUpdate>;
  readonly #timers: ReturnType<typeof setInterval>[];
  #revision: number;
  #clockOffset: number;

  constructor(view: EventView) {
    this.head = $state.raw(view);
    this.role = $state.raw(view);
    this.standings = $state.raw(view.standings);
    this.pairings = $state.raw(view.pairings);
    this.now = $state(view.now);
    this.#revision = view.revision;
    this.#clockOffset = view.now - Date.now();
    this.#socket = new Connection(`events/${view.code}/socket`, (update) => {
      if (!(update instanceof Uint8Array)) this.#apply(update);
    });
    this.#timers = [
      setInterval(() => (this.now = Date.now() + this.#clockOffset), CLOCK_MS),
      setInterval(this.#check, CHECK_MS),
    ];
    addEventListener('visibilitychange', this.#wake);
  }

  get isCutOff(): boolean {
    return this.#socket.isBroken || this.#socket.closed !== undefined;
  }

  dispose(): void {
    this.#socket.close();
    this.#timers.forEach(clearInterval);
    removeEventListener('visibilitychange', this.#wake);
  }

  rowOf(player: number): EventStanding | undefined {
    return this.#rows[player];
  }

  nameOf(player: number): string {
    return this.#names[player] ?? shared('anonymous');
  }

  /** Converts a time on the server's clock to this device's. */
  localTime(serverTime: number): number {
    return serverTime - this.#clockOffset;
  }

  /** Formats the time that is left until then. It stands still while an arena is paused. */
  timeUntil(serverTime: number): string {
    const now = (this.head.format === 'arena' && this.head.pausedAt) || this.now;
    return formatDuration(60 * Math.max(0, Math.ceil((serverTime - now) / 1000)));
  }

  /** Makes a request to one of the event's routes, such as `POST /start`. */
  request<Answer = unknown>(line: string, body?: unknown): Promise<Answer> {
    const [method, path = ''] = line.split(' ');
    return api(`${method} events/${this.head.code}${path}`, body);
  }

  async refreshRole(): Promise<void> {
    const askedAt = Date.now();
    try {
      this.role = await this.request<EventRole>('GET /role');
    } catch (error) {
      if (codeOf(error) === 'notFound') this.#socket.end('noSuchRoom');
      return;
    }
    // A slow answer says little about the clock.
    if (Date.now() - askedAt < 1000) this.#clockOffset = this.role.now - (askedAt + Date.now()) / 2;
  }

  #apply(update: EventUpdate): void {
    const [standings, pairings] = update.isWhole ? [[], []] : [this.standings, this.pairings];
    const hadRow = this.own !== undefined;
    this.#revision = update.revision;
    this.head = update.head;
    this.standings = merge(
      standings,
      update.standings,
      update.gonePlayers,
      (row) => row.player,
    ).sort((a, b) => a.place - b.place || (a.seed ?? 0) - (b.seed ?? 0));
    this.pairings = merge(pairings, update.pairings, update.gonePairings, ({ id }) => id).sort(
      (a, b) => a.round - b.round || a.slot - b.slot,
    );
    if (hadRow && !this.own) void this.refreshRole();
  }

  readonly #check = async (): Promise<void> => {
    if (this.isDeleted) return;
    const isBehind = this.role.revision > this.#revision && this.#socket.isOpen;
    if (isBehind || this.#socket.closed) this.#socket.open();
    if (!document.hidden) await this.refreshRole();
  };

  /** A phone that has slept may have lost its socket without noticing. */
  readonly #wake = (): void => {
    if (document.hidden || this.isDeleted) return;
    this.#socket.open();
    void this.refreshRole();
  };
}
