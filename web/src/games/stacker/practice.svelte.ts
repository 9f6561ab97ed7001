import type { Position } from '$generated/types/stacker/Position';

/** What the player chose in place of the fumen's own. */
export interface OwnPieces {
  queue?: string;
  hold?: Position['hold'];
}

function empty(): { start: Position; fumen: string; page: number; own: OwnPieces } {
  return { start: { board: [], hold: null, queue: [] }, fumen: '', page: 0, own: {} };
}

/** Where practice begins, and the fumen that it came from, until practice is left. */
export const practice = $state(empty());

export function leavePractice(): void {
  Object.assign(practice, empty());
}
