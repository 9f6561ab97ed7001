import type { Drill } from '$generated/types/study/Drill';
import { randomSeed } from '../../play/seed';
import { ask } from '../calls';
import { training } from '../saved';
import { nowInSeconds } from './standing';

/** A missed task comes again after this many others. */
const REPEAT_AFTER = 3;
/** A taught drill is guided until this many of its tasks are solved. */
const GUIDED_TASKS = 2;

interface Task {
  text: string;
  isGuided: boolean;
  /** What the game said of the last miss at it. */
  remark?: unknown;
}

/** One sitting at a drill: its tasks, the misses that are to come again, and its score. */
export class Sitting {
  task: Task | undefined = $state.raw();
  /** Why no task could be dealt. */
  failure: unknown = $state.raw();
  solved = $state(0);
  missed = $state(0);
  streak = $state(0);

  readonly #at = nowInSeconds();
  readonly #id: string;
  readonly #repeats: { text: string; due: number }[] = [];
  #wantsGuide: boolean | undefined;
  #dealt = 0;
  #isJudged = false;

  constructor(
    private readonly game: string,
    private readonly drill: Drill,
    private readonly option: string,
  ) {
    this.#id = drill.options.length > 0 ? `${drill.name} ${option}` : drill.name;
    void this.next();
  }

  async next(): Promise<void> {
    const { game, drill, option } = this;
    const number = ++this.#dealt;
    const repeat =
      (this.#repeats[0]?.due ?? Infinity) <= number ? this.#repeats.shift() : undefined;
    try {
      const text = repeat?.text ?? (await ask('deal', game, drill.name, option, randomSeed()));
      if (number !== this.#dealt) return;
      this.task = { text, isGuided: this.#isGuided() };
      this.#isJudged = false;
    } catch (error) {
      this.failure = error;
    }
  }

  /** Begins the same task again. */
  repeat(remark?: unknown): void {
    if (this.task) this.task = { text: this.task.text, isGuided: this.#isGuided(), remark };
  }

  setGuided(isGuided: boolean): void {
    this.#wantsGuide = isGuided;
    this.repeat();
  }

  /** Only the first result of a task counts. */
  judge(isSolved: boolean): void {
    if (this.#isJudged || !this.task) return;
    this.#isJudged = true;
    this.streak = isSolved ? this.streak + 1 : 0;
    if (isSolved) this.solved++;
    else {
      this.missed++;
      this.#repeats.push({ text: this.task.text, due: this.#dealt + REPEAT_AFTER + 1 });
    }
    const own = {
      game: this.game,
      at: this.#at,
      id: this.#id,
      solved: this.solved,
      missed: this.missed,
    };
    const isOther = ({ game, at, id }: typeof own) =>
      game !== own.game || at !== own.at || id !== own.id;
    training.drills = [...training.drills.filter(isOther), own];
  }

  #isGuided(): boolean {
    const { isAlwaysGuided, isTaught, isListed } = this.drill;
    const sittings = training.drills.filter(
      ({ game, id }) => game === this.game && id === this.#id,
    );
    // Each text of the player's own is new, whatever was learnt of earlier ones.
    const solved = isListed ? sittings.reduce((sum, one) => sum + one.solved, 0) : this.solved;
    return isAlwaysGuided || (this.#wantsGuide ?? (isTaught && solved < GUIDED_TASKS));
  }
}
