import type { Position } from '$generated/types/stacker/Position';

function empty(): { start: Position; fumen: string; page: number } {
  return { start: { board: [], hold: null, queue: [] }, fumen: '', page: 0 };
}

/** Where practice begins, and the fumen that it came from, until practice is left. */
export const practice = $state(empty());

export function leavePractice(): void {
  Object.assign(practice, empty());
}
