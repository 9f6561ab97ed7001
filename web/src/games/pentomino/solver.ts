import type { Hint } from '$generated/types/pentomino/Hint';
import type { Count } from '$generated/types/pentomino/Count';
import type { Placement } from '$generated/types/pentomino/Placement';
import type { Progress } from '$generated/types/pentomino/Progress';
import { pentomino } from './game';

export interface Question {
  kind: 'count' | 'advise';
  link: string;
  placed: Placement[];
}

/** Without a question it only ends the last one. */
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

/** A worker that has one question at a time. */
export class Solver {
  #worker: Worker | undefined;
  #id = 0;
  #isAdvising = false;
  #hear: (answer: Answer) => void = () => undefined;

  /** In place of any earlier one. A count is heard several times. */
  ask(question: Question, hear: (answer: Answer) => void): void {
    this.#send(question);
    [this.#hear, this.#isAdvising] = [hear, question.kind === 'advise'];
  }

  /** It also starts the worker, so that the next answer is quick. */
  cancel(): void {
    this.#send();
  }

  dispose(): void {
    this.#worker?.terminate();
    [this.#worker, this.#isAdvising] = [undefined, false];
    this.#id++;
  }

  #send(question?: Question): void {
    // A search for advice does not look up until it ends.
    if (this.#isAdvising) this.dispose();
    const [worker, id] = [(this.#worker ??= this.#start()), ++this.#id];
    this.#hear = () => undefined;
    const text = JSON.stringify({ question });
    void pentomino
      .loadRules()
      .then((module) => worker.postMessage({ id, module, ...JSON.parse(text) } satisfies Request));
  }

  #start(): Worker {
    const worker = pentomino.newWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.id !== this.#id) return;
      this.#isAdvising = false;
      this.#hear(data);
    };
    worker.onerror = () => {
      this.dispose();
      this.#hear({ hasFailed: true });
    };
    return worker;
  }
}
