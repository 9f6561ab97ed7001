import type { Position } from '$generated/types/stacker/Position';

/** Where practice begins, and the fumen that it came from, until the tab closes. */
export const practice: { start: Position; fumen: string; page: number } = $state({
  start: { board: [], hold: null, queue: [] },
  fumen: '',
  page: 0,
});
