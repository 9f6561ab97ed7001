import type { Hint } from '$generated/types/pentomino/Hint';
import type { Count } from '$generated/types/pentomino/Count';
import type { Placement } from '$generated/types/pentomino/Placement';
import type { Progress } from '$generated/types/pentomino/Progress';
import { pentomino } from './game';

export interface Question {
  kind: 'count' | 'hint';
  link: string;
  placed: Placement[];
}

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
  hasFailed?: true;
}

export type Reply = Answer & { id: number };

/** Runs the solver in a worker, one question at a time. */
export class Solver {
  #worker: Worker | undefined;
  #id = 0;
  #isFindingHint = false;
  #onAnswer: (answer: Answer) => void = () => undefined;

  /** Replaces any earlier question. For a count, `onAnswer` is called several times. */
  ask(question: Question, onAnswer: (answer: Answer) => void): void {
    this.#send(question);
    this.#onAnswer = onAnswer;
    this.#isFindingHint = question.kind === 'hint';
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
    this.#isFindingHint = false;
    this.#id++;
  }

  #send(question?: Question): void {
    // A search for a hint cannot be interrupted, so its worker is replaced.
    if (this.#isFindingHint) this.dispose();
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
      this.#isFindingHint = false;
      this.#onAnswer(data);
    };
    worker.onerror = () => {
      this.dispose();
      this.#onAnswer({ hasFailed: true });
    };
    return worker;
  }
}
