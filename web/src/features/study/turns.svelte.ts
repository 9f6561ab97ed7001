import { untrack } from 'svelte';
import type { LocalSession } from '../play/session.svelte';
import type { FrameView } from '../play/boardSource.svelte';
import type { Subject } from './adapter';

/**
 * Calls `onchange` as the first seat's turn changes, and then `onturn` once the round's record has
 * caught up with the screen, which is a frame ahead. `isCurrent` tells a slow answer whether it is late.
 */
export function watchTurns(
  session: LocalSession<FrameView, unknown, unknown>,
  subject: Subject,
  onchange: () => void,
  onturn: (isCurrent: () => boolean) => void,
): void {
  let [last, since, isDue] = ['', 0, false];
  $effect(() => {
    const [view] = session.views;
    if (!view) return;
    const [turn, isPlaying] = [subject.turnOf(view), session.phase === 'playing'];
    const hasEnded = session.standing.outcome !== null;
    const key = `${session.epoch} ${turn} ${hasEnded}`;
    if (key !== last) {
      [last, since, isDue] = [key, view.frame, turn !== undefined || hasEnded];
      untrack(onchange);
    }
    if (!isDue || (isPlaying && view.frame <= since)) return;
    isDue = false;
    untrack(() => onturn(() => key === last));
  });
}
