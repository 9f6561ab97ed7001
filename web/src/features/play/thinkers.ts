import type { GameId } from '../../app/gameIds';
import { games } from '../../app/games';
import type { Reply, Request } from './thinking';

/** A worker that answers CPU questions, so that thinking never holds up a frame. */
class Thinker {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (answer: Uint8Array) => void>();
  readonly #failure: Promise<never>;
  #lastId = 0;

  constructor(private readonly game: GameId) {
    this.#worker = games[game].newWorker();
    this.#failure = new Promise((_, reject) => (this.#worker.onerror = reject));
    // Reported by the next question, if there ever is one.
    this.#failure.catch(() => undefined);
    this.#worker.onmessage = ({ data: { id, answer } }: MessageEvent<Reply>) => {
      this.#waiting.get(id)?.(answer);
      this.#waiting.delete(id);
    };
  }

  async think(question: Uint8Array): Promise<Uint8Array> {
    const id = ++this.#lastId;
    const answer = new Promise<Uint8Array>((resolve) => this.#waiting.set(id, resolve));
    const request: Request = { id, module: await games[this.game].loadRules(), question };
    // After this frame is drawn: on few cores, the waking worker would push it aside.
    setTimeout(() => this.#worker.postMessage(request));
    return Promise.race([answer, this.#failure]);
  }
}

const thinkers: Record<string, Thinker> = {};

/** Each seat has its own, started on first use and kept. */
export function thinker(game: GameId, seat: number): Thinker {
  return (thinkers[`${game} ${seat}`] ??= new Thinker(game));
}
