import type { Position } from '$generated/types/stacker/Position';

/** The pieces that the player chose instead of the fumen's own. */
export interface OwnPieces {
  queue?: string;
  hold?: Position['hold'];
}

function empty(): { start: Position; fumen: string; page: number; own: OwnPieces } {
  return { start: { board: [], hold: null, queue: [] }, fumen: '', page: 0, own: {} };
}

/**
 * The starting position of practice, and the fumen that it came from. Leaving practice resets it.
 */
export const practice = $state(empty());

export function leavePractice(): void {
  Object.assign(practice, empty());
}
