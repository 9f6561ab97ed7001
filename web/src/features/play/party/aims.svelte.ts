import type { Targeting } from '$generated/types/Targeting';
import { untrack } from 'svelte';
import type { Bindings } from '../../../lib/input/bindings';
import type { BoardSource } from '../boardSource.svelte';
import { aiming } from '../saved';
import { nextSeat, Watch } from './watching.svelte';

export const AIM_MODES = ['auto', 'random', 'payback', 'weakest'] as const;
type AimMode = (typeof AIM_MODES)[number];

export const AIM_KEYS = ['aimMode', 'aimNext'] as const;
export type AimKey = (typeof AIM_KEYS)[number];

export function isAimKey(key: string): key is AimKey {
  return AIM_KEYS.some((known) => known === key);
}

/** Adds the aiming keys to a game's. Where both have one key, the game keeps it. */
export function withAimKeys({ solo, first, second, pad }: Bindings): Bindings {
  const own = aiming.bindings;
  return {
    solo: { ...solo, ...own.solo },
    first: { ...first, ...own.first },
    second: { ...second, ...own.second },
    pad: { ...pad, ...own.pad },
  };
}

/**
 * Whom the people on this device have chosen to attack. Once they are all out, the same keys and
 * taps choose whom to watch.
 */
export class Aims {
  readonly watch: Watch;
  #modes: Record<number, AimMode> = $state({});
  /** A chosen field overrides the mode until it is out, or the round ends. */
  #fields: Record<number, number | undefined> = $state({});

  constructor(
    private readonly boards: BoardSource,
    watched?: number,
  ) {
    this.watch = new Watch(boards, watched);
  }

  of(seat: number): Targeting {
    const field = this.#fields[seat];
    if (field !== undefined && this.isRival(seat, field)) return { seat: field };
    return this.#modes[seat] ?? 'auto';
  }

  /** Returns whether `seat` can attack `other`. */
  isRival(seat: number, other: number): boolean {
    const [own, theirs] = [this.boards.crowd[seat], this.boards.crowd[other]];
    if (!own || !theirs || seat === other || theirs.isOut) return false;
    return own.team === null || own.team !== theirs.team;
  }

  press(seat: number, key: AimKey): void {
    if (this.watch.isFree) return this.watch.next();
    const now = this.of(seat);
    if (key === 'aimNext') {
      const { crowd } = this.boards;
      const after = typeof now === 'object' ? now.seat : (crowd[seat]?.target ?? seat);
      this.#fields[seat] = nextSeat(crowd.length, after, (other) => this.isRival(seat, other));
    } else if (typeof now === 'object') {
      this.#fields[seat] = undefined;
    } else {
      this.#modes[seat] = AIM_MODES[AIM_MODES.indexOf(now) + 1] ?? 'auto';
    }
  }

  /** The seat whose aim a tap sets: the first here that is still in. */
  get tapper(): number | undefined {
    return this.watch.own.find((seat) => !this.boards.crowd[seat]?.isOut);
  }

  tap(field: number): void {
    const seat = this.tapper;
    if (seat === undefined) this.watch.choose(field);
    else if (this.isRival(seat, field)) this.#fields[seat] = field;
  }

  /**
   * Sends each own seat's aim whenever play starts, and whenever it changes. Call this while a
   * component starts.
   */
  connect(isPlaying: () => boolean, send: (seat: number, targeting: string) => void): void {
    const isLive = $derived(isPlaying());
    let sent: Record<number, string> = {};
    $effect(() => {
      void this.boards.epoch;
      this.#fields = {};
    });
    $effect(() => {
      void this.boards.epoch;
      if (!isLive) sent = {};
      for (const seat of isLive ? this.watch.own : []) {
        const targeting = JSON.stringify(this.of(seat));
        if (targeting !== sent[seat]) untrack(() => send(seat, (sent[seat] = targeting)));
      }
    });
    this.watch.followSurvivors();
  }
}
