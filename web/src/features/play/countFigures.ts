import type { ProgressRound } from '$generated/types/ProgressRound';
import type { RecordEntry } from '$generated/types/RecordEntry';
import type { Change } from '../../lib/storage/database';
import type { LocalRecord, Rounds } from '../../lib/net/outbox/rounds';

/** Each seat's figures. */
export type Figures = Record<string, number>[];

/** Rounds are stored this many at a time, so that a page which shows them is not redrawn for each. */
const BATCH = 50;

let worker: Worker | undefined;
let running = Promise.resolve();

function replay(text: string): Promise<Figures> {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(new URL('./figures.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Figures | null>) =>
      data ? resolve(data) : reject();
    worker.onerror = reject;
    worker.postMessage(text);
  });
}

/** Returns the player's own figures in a round of this browser's, if it has any. */
export function ownFigures({
  game,
  mode,
  playedAt,
  seats,
}: RecordEntry): ProgressRound | undefined {
  const { figures = {}, game: own = game } = seats.find(({ isOwn }) => isOwn) ?? {};
  return Object.keys(figures).length > 0 ? { game: own, mode, playedAt, figures } : undefined;
}

function withFigures(rounds: Rounds, round: LocalRecord, figures: Figures): Change[] {
  const { entry, isDeleted } = round;
  entry.seats.forEach((seat, at) => (seat.figures = figures[at] ?? {}));
  const own = isDeleted ? undefined : ownFigures(entry);
  // Text is read several times faster than objects are.
  return [rounds.put(round), [rounds.key('figures', entry.id), own && JSON.stringify(own)]];
}

/** Replays the rounds that have no figures yet, in a worker. After a failure they wait for the next call. */
export function countFigures(rounds: Rounds): Promise<void> {
  const count = async () => {
    const ids = await rounds.database.ids(rounds.space, 'uncounted');
    while (ids.length > 0) {
      const batch = new Map<string, Figures>();
      for (const id of ids.splice(-BATCH))
        batch.set(id, await replay((await rounds.text(id)) ?? ''));
      await Promise.all(
        [...batch].map(([id, figures]) =>
          rounds.database.update<LocalRecord>(rounds.key('round', id), (round) => [
            [rounds.key('uncounted', id), undefined],
            ...(round ? withFigures(rounds, round, figures) : []),
          ]),
        ),
      );
    }
  };
  return (running = running.then(count).catch(() => {
    worker?.terminate();
    worker = undefined;
  }));
}
