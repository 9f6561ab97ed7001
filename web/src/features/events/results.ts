import type { EventHead } from '$generated/types/EventHead';
import type { EventPairing } from '$generated/types/EventPairing';
import { formatScore } from '../play/figures';

/** Formats a race's time or points. */
export function formatResult({ isTimed }: EventHead, score: number): string {
  return formatScore(score, isTimed);
}

/** Returns the indexes of a pairing's players: by their places or runs at a table or in a race. */
export function inOrder(head: EventHead, { numbers, places, scores }: EventPairing): number[] {
  if (!head.table && !head.trial) return [...numbers.keys()];
  const run = (at: number) => {
    const score = head.trial ? (scores[at] ?? null) : null;
    return score === null ? Number.MAX_SAFE_INTEGER : head.isTimed ? score : -score;
  };
  const place = (at: number) => places[at] ?? Number.MAX_SAFE_INTEGER;
  return [...numbers.keys()].sort((a, b) => place(a) - place(b) || run(a) - run(b));
}

export function isLive({ decision, hasBegun, room }: EventPairing): boolean {
  return !decision && hasBegun && room !== null;
}
