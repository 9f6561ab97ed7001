import type { DailyClock } from '$generated/types/DailyClock';
import type { Layout } from '$generated/types/pentomino/Layout';
import type { Verdict } from '$generated/types/Verdict';
import { PentominoAttempt } from '$generated/wasm/asobiba_wasm_pentomino';
import { me } from '../../lib/net/me.svelte';
import { api } from '../../lib/net/api';
import { FRAME_MS } from '../../features/play/clock';
import { ownName } from '../../features/play/names';
import { saveLocalRecord } from '../../features/play/localRecords.svelte';
import { unreadable } from '../../lib/storage/persisted.svelte';
import { Controller } from './controller.svelte';
import { findListed } from './catalogue';
import { collect } from './collection';
import { modeOf } from './modes.svelte';
import { saves } from './saved';

const SAVES_KEPT = 40;
const TICK_MS = 250;
/** A longer gap between two ticks means that the device slept, so it is not counted. */
const LONGEST_TICK_MS = 5000;

export interface Outcome {
  millis: number;
  isNew: boolean;
  isBest: boolean;
  record: string;
}

/** A puzzle in play. It runs the clock, saves the attempt and records each solution. */
export class PuzzleSession {
  readonly controller: Controller;
  millis = $state(0);
  hadDamagedSave = $state(unreadable.includes('pentomino.saves'));
  outcome: Outcome | undefined = $state.raw();
  verdict: Verdict | 'pending' | 'unsent' | undefined = $state();

  readonly #attempt: PentominoAttempt;
  #tickedAt = Date.now();
  #solvedKeys: string[] = [];
  #isDiscarded = false;

  /** `day` is given for a daily puzzle, whose clock never stops. */
  constructor(
    layout: Layout,
    private readonly day?: number,
  ) {
    const save = saves.all.find(({ link }) => link === layout.link);
    const restored = save && this.#restore(save.record, layout.link);
    this.#attempt = restored ?? new PentominoAttempt(layout.link);
    this.controller = new Controller(layout, this.#attempt, () => this.#tick());
    if (!save || !restored) return;
    this.millis = Math.max(save.millis, this.controller.view.millis);
    for (const [piece, turn] of save.turns.slice(0, layout.pieces.length).entries()) {
      if (layout.flips || turn < 4) this.controller.orientations[piece] = { turn, cycles: 0 };
    }
    this.controller.letGo();
  }

  /** Runs until the returned function is called. */
  attach(): () => void {
    const timer = setInterval(() => this.#tick(), TICK_MS);
    if (this.day !== undefined) void this.#joinServerClock(this.day);
    return () => clearInterval(timer);
  }

  save(): void {
    const { layout, view, orientations } = this.controller;
    const others = saves.all.filter(({ link }) => link !== layout.link);
    const turns = orientations.map(({ turn }) => turn);
    const own = { link: layout.link, record: this.#attempt.record(), millis: this.millis, turns };
    const isWorthKeeping = view.key === null && this.millis > 0 && !this.#isDiscarded;
    saves.all = isWorthKeeping ? [own, ...others].slice(0, SAVES_KEPT) : others;
  }

  /** Deletes the save, so that the next attempt at this puzzle starts afresh. */
  discard(): void {
    this.#isDiscarded = true;
    this.save();
  }

  /**
   * Records the solution on the board. Returns false if there is none, or it is already recorded.
   */
  noteSolution(): boolean {
    const { link, key, isAssisted, millis, placed } = this.controller.view;
    if (key === null || this.#solvedKeys.includes(key)) return false;
    this.#solvedKeys.push(key);
    const isDaily = this.day !== undefined;
    const name = isDaily ? 'daily' : findListed((listed) => listed.link === link)?.name;
    const mode = modeOf(name, isAssisted);
    const { id, sent } = saveLocalRecord(
      JSON.parse(this.#attempt.record()),
      [{ name: ownName(), cpu: null, score: placed.length }],
      { game: 'pentomino', mode, frames: Math.ceil(millis / FRAME_MS), winner: null },
    );
    this.outcome = { millis, record: id, ...collect(link, key, isAssisted ? null : millis) };
    this.verdict = isDaily && me.registered ? 'pending' : undefined;
    if (this.verdict)
      void sent.then(
        (answer) => (this.verdict = answer ? (answer.verdict ?? 'noTicket') : 'unsent'),
      );
    return true;
  }

  #tick(): number {
    const now = Date.now();
    const { view, selected } = this.controller;
    const elapsed = Math.max(now - this.#tickedAt, 0);
    const hasBegun = this.millis > 0 || selected !== undefined || view.isAssisted;
    const isWatched =
      !document.hidden && !document.querySelector('dialog[open]') && elapsed < LONGEST_TICK_MS;
    if (view.key === null && (this.day !== undefined || (hasBegun && isWatched)))
      this.millis += elapsed;
    this.#tickedAt = now;
    return this.millis;
  }

  async #joinServerClock(day: number): Promise<void> {
    await me.loaded;
    if (!me.registered) return;
    // Without the server's clock the solve is not ranked, and its result says so.
    const clock = await api<DailyClock>(`POST dailies/pentomino/${day}`).catch(() => undefined);
    this.millis = Math.max(this.millis, clock?.millis ?? 0);
  }

  #restore(record: string, link: string): PentominoAttempt | undefined {
    try {
      const attempt = PentominoAttempt.restore(record);
      if (JSON.parse(attempt.view()).link === link) return attempt;
    } catch {
      // The damaged save is reported below.
    }
    this.hadDamagedSave = true;
    return undefined;
  }
}
