import { getGame } from '../shell/games';
import type { Reply, Request } from './cpuProtocol';

/** A worker that answers CPU questions, so that a search never delays a frame. */
class CpuWorker {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (answer: Uint8Array) => void>();
  readonly #failure: Promise<never>;
  #lastId = 0;

  constructor(private readonly game: string) {
    const worker = getGame(game).newWorker?.();
    if (!worker) throw new Error(`${game} has no CPU`);
    this.#worker = worker;
    this.#failure = new Promise((_, reject) => (this.#worker.onerror = reject));
    // The next question reports the failure.
    this.#failure.catch(() => undefined);
    this.#worker.onmessage = ({ data: { id, answer } }: MessageEvent<Reply>) => {
      this.#waiting.get(id)?.(answer);
      this.#waiting.delete(id);
    };
  }

  async think(question: Uint8Array): Promise<Uint8Array> {
    const id = ++this.#lastId;
    const answer = new Promise<Uint8Array>((resolve) => this.#waiting.set(id, resolve));
    const request: Request = { id, module: await getGame(this.game).loadRules(), question };
    // Post after this frame is drawn. On few cores, the waking worker would delay the frame.
    setTimeout(() => this.#worker.postMessage(request));
    return Promise.race([answer, this.#failure]);
  }
}

const workers: Record<string, CpuWorker> = {};

/** A core is left for drawing, but the two CPUs of a duel never wait for each other. */
const MAX_WORKERS = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);

/** Returns a seat's worker, which is started on first use and then kept. Seats may share one. */
export function cpuWorker(game: string, seat: number): CpuWorker {
  return (workers[`${game} ${seat % MAX_WORKERS}`] ??= new CpuWorker(game));
}
