import type { Attempt } from '$generated/types/study/Attempt';
import type { Solution } from '$generated/types/study/Solution';
import type { Step } from '$generated/types/study/Step';
import { jingles } from '../../../lib/audio/jingles';
import { ask, askWithin, SOLVING_SECONDS } from '../calls';
import type { Assignment } from './assignment';

/** A guided step tells a player who has left the guide within this time. */
const GUIDED_MS = 400;

/** How an attempt at an exercise stands, and its solution if a hint was asked for. */
export class AttemptState {
  result: Attempt | undefined = $state.raw();
  guide: Solution<Step> | 'thinking' | undefined = $state.raw();
  hasFailed = $state(false);

  readonly hint = $derived(
    typeof this.guide === 'object' && this.guide.kind === 'found' ? this.guide.moves[0] : undefined,
  );
  readonly isOver = $derived(typeof this.result?.isSolved === 'boolean');

  #position = 0;

  /** `play` gives what has been played so far. */
  constructor(
    private readonly assignment: Assignment,
    private readonly play: () => string,
  ) {}

  /** Drops the hint, since the position has changed. */
  clearHint(): void {
    this.guide = undefined;
    this.#position++;
  }

  async assess(isCurrent: () => boolean): Promise<void> {
    const { game, exercise } = this.assignment;
    const result = await this.#noteFailure(ask('assess', game, exercise, this.play()));
    if (!result || !isCurrent()) return;
    if (result.isSolved && !this.result?.isSolved) {
      (this.assignment.isBrisk ? jingles.go : jingles.win)();
      this.assignment.onsolved?.();
    }
    if (result.isSolved === false && !this.isOver)
      this.assignment.onmissed?.(result.remark ?? undefined);
    this.result = result;
    if (this.assignment.isGuided && !this.isOver) await this.findHint();
  }

  async findHint(): Promise<void> {
    const position = this.#position;
    this.guide = 'thinking';
    const { game, exercise, isGuided } = this.assignment;
    if (!isGuided) this.assignment.onmissed?.();
    const ms = isGuided ? GUIDED_MS : 1000 * SOLVING_SECONDS;
    const guide = await this.#noteFailure(askWithin(ms, 'guide', game, exercise, this.play()));
    if (position === this.#position) this.guide = guide;
  }

  async #noteFailure<T>(answer: Promise<T>): Promise<T | undefined> {
    const value = await answer.catch(() => undefined);
    this.hasFailed = value === undefined;
    return value;
  }
}
