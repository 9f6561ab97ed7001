import type { Layout } from '$generated/types/pentomino/Layout';
import { PentominoAttempt } from '$generated/wasm/asobiba_wasm_pentomino';
import { FRAME_MS } from '../../features/play/clock';
import { ownName } from '../../features/play/names';
import { saveLocalRecord } from '../../features/play/localRecords';
import { device } from '../../lib/storage/device.svelte';
import { unreadable } from '../../lib/storage/persisted.svelte';
import { Controller } from './controller.svelte';
import { findListed } from './catalogue';
import { collect } from './collection';
import { askServer, begunAt, noteBegun, solveOf } from './daily';
import { today } from '../../features/shell/days';
import { modeOf } from './modes.svelte';
import { saves, type SavedAttempt } from './saved';

const ASK_AGAIN_MS = 3000;
const TICK_MS = 250;
/** A longer gap between two ticks means that the device slept, so it is not counted. */
const LONGEST_TICK_MS = 5000;

export interface Outcome {
  millis: number;
  isNew: boolean;
  isBest: boolean;
  record: string;
  /** The day, if this was the first solve of its puzzle. */
  day?: number;
}

function furthestAttempt(link: string): SavedAttempt | undefined {
  const attempts = saves.all.filter((one) => one.link === link);
  return attempts.sort((a, b) => b.record.length - a.record.length)[0];
}

/** A puzzle in play. It runs the clock, saves the attempt and records each solution. */
export class PuzzleSession {
  readonly controller: Controller;
  millis = $state(0);
  hadDamagedSave = $state(unreadable.includes('pentomino.saves'));
  outcome: Outcome | undefined = $state.raw();

  readonly #attempt: PentominoAttempt;
  #tickedAt = Date.now();
  #solvedKeys: string[] = [];
  #isDiscarded = false;
  readonly #space = device.space;
  /** The record in the save when this session last read or wrote it. */
  #savedRecord: string | undefined;

  /** `day` is given for a daily puzzle. */
  constructor(
    layout: Layout,
    private readonly day?: number,
  ) {
    const save = furthestAttempt(layout.link);
    this.#savedRecord = save?.record;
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

  /** The day, while this is the first try at its puzzle. The clock then never stops. */
  get timedDay(): number | undefined {
    const { day } = this;
    return day === undefined || solveOf(day, this.controller.layout.link) ? undefined : day;
  }

  /** Whether another tab or device has moved since. A new session then takes up its moves. */
  get isOutdated(): boolean {
    return this.#saved?.record !== this.#savedRecord && this.controller.view.key === null;
  }

  get #saved(): SavedAttempt | undefined {
    return furthestAttempt(this.controller.layout.link);
  }

  /** Runs until the returned function is called. */
  attach(): () => void {
    const timers = [setInterval(() => this.#tick(), TICK_MS)];
    const day = this.timedDay;
    if (day !== undefined) {
      noteBegun(day, Date.now() - this.millis);
      const ask = async () => {
        if (await askServer(day === today() ? 'POST' : 'GET', day)) clearInterval(timers[1]);
      };
      timers.push(setInterval(ask, ASK_AGAIN_MS));
      void ask();
    }
    this.#tick();
    return () => timers.forEach(clearInterval);
  }

  save(): void {
    if (this.#space !== device.space || this.#saved?.record !== this.#savedRecord) return;
    const { layout, view, orientations } = this.controller;
    const saved = this.#saved;
    const turns = orientations.map(({ turn }) => turn);
    const record = this.#attempt.record();
    const began = saved?.began ?? Date.now();
    const own = { link: layout.link, record, millis: this.millis, turns, began };
    const isWorthKeeping = view.key === null && this.millis > 0 && !this.#isDiscarded;
    this.#savedRecord = isWorthKeeping ? record : undefined;
    // A puzzle that is solved or started over has no attempt left.
    const others = saves.all.filter((one) =>
      isWorthKeeping ? one !== saved : one.link !== layout.link,
    );
    saves.all = isWorthKeeping ? [own, ...others] : others;
  }

  /** Returns the record of the attempt so far. */
  record(): string {
    return this.#attempt.record();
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
    const day = this.timedDay;
    const name =
      this.day !== undefined ? 'daily' : findListed((listed) => listed.link === link)?.name;
    const mode = modeOf(name, isAssisted);
    const record = saveLocalRecord(
      JSON.parse(this.#attempt.record()),
      [{ name: ownName(), cpu: null, score: placed.length }],
      { game: 'pentomino', mode, frames: Math.ceil(millis / FRAME_MS), winner: null },
      { isTimed: day !== undefined },
    );
    this.outcome = {
      millis,
      record,
      day,
      ...collect(link, key, isAssisted ? null : millis, this.day),
    };
    return true;
  }

  #tick(): number {
    const now = Date.now();
    const { view, selected } = this.controller;
    const elapsed = Math.max(now - this.#tickedAt, 0);
    const hasBegun = this.millis > 0 || selected !== undefined || view.isAssisted;
    const isWatched =
      !document.hidden && !document.querySelector('dialog[open]') && elapsed < LONGEST_TICK_MS;
    const day = this.timedDay;
    if (view.key === null && day !== undefined)
      this.millis = Math.max(this.millis, now - (begunAt(day) ?? now));
    else if (view.key === null && hasBegun && isWatched) this.millis += elapsed;
    this.#tickedAt = now;
    return this.millis;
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
