import type { Attempt } from '$generated/types/study/Attempt';
import type { Solution } from '$generated/types/study/Solution';
import type { Step } from '$generated/types/study/Step';
import { jingles } from '../../../lib/audio/jingles';
import { ask, SOLVING_SECONDS } from '../calls';
import type { Assignment } from './assignment';

/** Where an attempt at an exercise stands, and the way on if that was asked for. */
export class Solving {
  attempt: Attempt | undefined = $state.raw();
  guide: Solution<Step> | 'thinking' | undefined = $state.raw();
  hasFailed = $state(false);

  readonly hint = $derived(
    typeof this.guide === 'object' && this.guide.kind === 'found' ? this.guide.moves[0] : undefined,
  );
  readonly isOver = $derived(typeof this.attempt?.isSolved === 'boolean');

  #position = 0;

  /** `play` gives what has been played so far. */
  constructor(
    private readonly assignment: Assignment,
    private readonly play: () => string,
  ) {}

  /** The position has changed. */
  forget(): void {
    this.guide = undefined;
    this.#position++;
  }

  async assess(isCurrent: () => boolean): Promise<void> {
    const attempt = await this.#guard(ask('assess', this.assignment.exercise, this.play()));
    if (!attempt || !isCurrent()) return;
    if (attempt.isSolved && !this.attempt?.isSolved) {
      jingles.win();
      this.assignment.onsolved?.();
    }
    this.attempt = attempt;
    if (this.assignment.isGuided && !this.isOver) await this.showTheWay();
  }

  async showTheWay(): Promise<void> {
    const position = this.#position;
    this.guide = 'thinking';
    // A lesson that has been left cannot wait long to say so.
    const ms = this.assignment.isGuided ? 400 : 1000 * SOLVING_SECONDS;
    const guide = await this.#guard(ask('guide', this.assignment.exercise, this.play(), ms));
    if (position === this.#position) this.guide = guide;
  }

  async #guard<T>(answer: Promise<T>): Promise<T | undefined> {
    const value = await answer.catch(() => undefined);
    this.hasFailed = value === undefined;
    return value;
  }
}
