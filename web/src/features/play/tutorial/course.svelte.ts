import { jingles } from '../../../lib/audio/jingles';

/** How long the coach's praise or comfort is shown. */
const VERDICT_MS = 1200;

/** How far a player is through a tutorial's steps. */
export class Course<Step> {
  index = $state(0);
  /** Increases each time that a step begins, or begins again. */
  tries = $state(0);
  verdict: 'done' | 'missed' | undefined = $state();
  isFinished = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly steps: readonly [Step, ...Step[]]) {
    $effect(() => () => clearTimeout(this.#timer));
  }

  get step(): Step {
    return this.steps[this.index] ?? this.steps[0];
  }

  /** Drops the verdict on a miss, so that the step can be done at once. */
  forgive(): void {
    if (this.verdict !== 'missed') return;
    clearTimeout(this.#timer);
    this.verdict = undefined;
  }

  /** Shows the verdict, and then begins the next step or this one again. */
  judge(verdict: 'done' | 'missed', showMs = VERDICT_MS): void {
    if (this.verdict) return;
    this.verdict = verdict;
    (verdict === 'done' ? jingles.go : jingles.undo)();
    this.#timer = setTimeout(() => {
      this.isFinished = verdict === 'done' && this.index === this.steps.length - 1;
      if (this.isFinished) return;
      this.index += Number(verdict === 'done');
      this.verdict = undefined;
      this.tries++;
    }, showMs);
  }
}
