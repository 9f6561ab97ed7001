import type { PlayerRef } from '$generated/types/PlayerRef';

/** Someone who can be reported or blocked, under the name that the page shows. */
export interface Person {
  player: PlayerRef;
  name: string;
}
