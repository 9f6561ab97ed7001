import { untrack } from 'svelte';
import type { LocalSession } from '../play/session.svelte';
import type { FrameView } from '../play/boardSource.svelte';
import type { BoardAdapter } from './board';

/**
 * Calls `onchange` as the first seat's turn changes, and then `onturn` once the round's record has
 * caught up with the screen, which is a frame ahead. `isCurrent` tells whether it is still that turn.
 */
export function watchTurns(
  session: LocalSession<FrameView, unknown, unknown>,
  board: BoardAdapter,
  onchange: () => void,
  onturn: (isCurrent: () => boolean) => void,
): void {
  let last = '';
  let since = 0;
  let isDue = false;
  $effect(() => {
    const [view] = session.views;
    if (!view) return;
    const turn = board.turnOf(view);
    const isPlaying = session.phase === 'playing';
    const hasEnded = session.standing.outcome !== null;
    const key = `${session.epoch} ${turn} ${hasEnded}`;
    if (key !== last) {
      last = key;
      since = view.frame;
      isDue = turn !== undefined || hasEnded;
      untrack(onchange);
    }
    if (!isDue || (isPlaying && view.frame <= since)) return;
    isDue = false;
    untrack(() => onturn(() => key === last));
  });
}
