import { ownSeat } from '../../records/seats';
import type { RecordSource } from '../../records/source';
import { shortId } from '../../../lib/storage/merges';
import { queueLast, reviews, type Mistake } from '../saved';
import type { Move, Review } from './review.svelte';

function kindOf({ verdict }: Move): string | undefined {
  const reason = verdict?.advice?.reason.value;
  return reason && typeof reason === 'object' && 'kind' in reason ? String(reason.kind) : undefined;
}

export function mistakeOf(game: string, move: Move): Mistake {
  return { game, decision: JSON.stringify(move.turn.decision), kind: kindOf(move) };
}

/**
 * Returns a function that keeps what the review has found so far in the player's own moves: their
 * blunders as puzzles, and in the end their accuracy. It returns whether the queue had room.
 *
 * A game is kept only once, so that a blunder that has been solved does not come back.
 */
export function findingsKeeper(source: RecordSource, review: Review): () => boolean {
  const { game, players } = source.overview;
  const { hash, positions }: { hash?: string; positions?: unknown } = JSON.parse(
    source.replay.json(),
  );
  const id = hash ?? shortId(JSON.stringify(positions));
  const own = ownSeat(source);
  // Someone who opens a file to review it wants its blunders, whatever names it has.
  const seat = own < 0 && !source.entry ? players.findIndex(({ cpu }) => !cpu) : own;
  let hasRoom = true;

  return () => {
    if (reviews.all.some((one) => one.id === id)) return hasRoom;
    const moves = review.all.filter(({ turn }) => turn.seat === seat);
    const blunders = moves.filter(({ verdict }) => verdict?.grade === 'blunder');
    hasRoom = queueLast(blunders.map((move) => mistakeOf(game, move)));
    const report = review.reports[own];
    if (!report) return hasRoom;
    const marked: Record<string, number> = {};
    for (const kind of moves.map(kindOf)) if (kind) marked[kind] = (marked[kind] ?? 0) + 1;
    const { playedAt, entry } = source;
    reviews.all.push({
      id,
      game,
      mode: entry?.mode ?? '',
      playedAt,
      accuracy: report.accuracy,
      marked,
    });
    return hasRoom;
  };
}
