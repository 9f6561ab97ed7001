import type { Hint } from '$generated/types/pentomino/Hint';
import type { Count } from '$generated/types/pentomino/Count';
import type { DeadEnd } from '$generated/types/pentomino/DeadEnd';
import type { Placement } from '$generated/types/pentomino/Placement';
import type { Progress } from '$generated/types/pentomino/Progress';
import { pentomino } from './game';

export type Question =
  | { kind: 'count' | 'hint'; link: string; placed: Placement[] }
  | { kind: 'review'; record: string };

/** A request without a question only cancels the previous one. */
export interface Request {
  id: number;
  module: WebAssembly.Module;
  question?: Question;
}

export interface Answer {
  progress?: Progress;
  count?: Count;
  advice?: Hint | null;
  deadEnds?: DeadEnd[];
  hasFailed?: true;
}

export type Reply = Answer & { id: number };

/** Runs the solver in a worker, one question at a time. */
export class Solver {
  #worker: Worker | undefined;
  #id = 0;
  #isBlocked = false;
  #onAnswer: (answer: Answer) => void = () => undefined;

  /** Replaces any earlier question. For a count, `onAnswer` is called several times. */
  ask(question: Question, onAnswer: (answer: Answer) => void): void {
    this.#send(question);
    this.#onAnswer = onAnswer;
    this.#isBlocked = question.kind !== 'count';
  }

  /**
   * Cancels the current question. This also starts the worker, so that the next answer is quick.
   */
  cancel(): void {
    this.#send();
  }

  dispose(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isBlocked = false;
    this.#id++;
  }

  #send(question?: Question): void {
    // Only a count can be interrupted, so any other search's worker is replaced.
    if (this.#isBlocked) this.dispose();
    const worker = (this.#worker ??= this.#start());
    const id = ++this.#id;
    this.#onAnswer = () => undefined;
    const text = JSON.stringify({ question });
    void pentomino
      .loadRules()
      .then((module) => worker.postMessage({ id, module, ...JSON.parse(text) } satisfies Request));
  }

  #start(): Worker {
    const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.id !== this.#id) return;
      this.#isBlocked = false;
      this.#onAnswer(data);
    };
    worker.onerror = () => {
      this.dispose();
      this.#onAnswer({ hasFailed: true });
    };
    return worker;
  }
}
