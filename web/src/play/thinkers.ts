import type { GameId } from '../gameIds';
import type { Reply, Request } from './cpu.worker';
import { loadRules } from './rules';

/** A worker that answers CPU questions, so that thinking never holds up a frame. */
class Thinker {
  readonly #worker = new Worker(new URL('./cpu.worker.ts', import.meta.url), { type: 'module' });
  readonly #waiting = new Map<number, (answer: string) => void>();
  readonly #failure = new Promise<never>((_, reject) => (this.#worker.onerror = reject));
  #lastId = 0;

  constructor() {
    // Reported by the next question, if there ever is one.
    this.#failure.catch(() => undefined);
    this.#worker.onmessage = ({ data: { id, answer } }: MessageEvent<Reply>) => {
      this.#waiting.get(id)?.(answer);
      this.#waiting.delete(id);
    };
  }

  async think(game: GameId, question: string): Promise<string> {
    const id = ++this.#lastId;
    const answer = new Promise<string>((resolve) => this.#waiting.set(id, resolve));
    const request: Request = { id, module: await loadRules(), game, question };
    // After this frame is drawn: on few cores, the waking worker would push it aside.
    setTimeout(() => this.#worker.postMessage(request));
    return Promise.race([answer, this.#failure]);
  }
}

const thinkers: Thinker[] = [];

/** Each seat has its own, started on first use and kept. */
export function thinker(seat: number): Thinker {
  return (thinkers[seat] ??= new Thinker());
}
