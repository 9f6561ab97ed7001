import { navigate, route } from '../../lib/router/router.svelte';
import type { LiveEvent } from './event.svelte';

/** A player on another page is brought back this long before their match or race. */
const NOTICE_MS = 5000;

let stop: (() => void) | undefined;

export function stopFollowing(): void {
  stop?.();
  stop = undefined;
}

/**
 * Takes over an event whose page has closed. While its player practises or looks at a replay, this
 * waits for their next pairing, and then brings them back.
 */
export function follow(event: LiveEvent): void {
  stopFollowing();
  const { code } = event.head;
  const isDue = () => {
    const { ownPairing: pairing, head, now } = event;
    return !!pairing && !pairing.decision && !head.pausedAt && now >= pairing.startsAt - NOTICE_MS;
  };
  // Whoever leaves a pairing that is due is going to its room, or is leaving on purpose.
  const known = isDue() ? event.ownPairing?.id : undefined;
  const destroy = $effect.root(() => {
    $effect(() => {
      const isInRoom = route.path.startsWith('room/');
      const isPlaying = route.path === `room/${event.ownPairing?.room}`;
      const isOver = event.isDeleted || event.head.status === 'finished';
      if (isPlaying || isOver || event.own?.presence !== 'active')
        return void queueMicrotask(stopFollowing);
      // Another room may hold a match of their own, which leaving would forfeit.
      if (isInRoom && route.query.get('event') !== code) return;
      if (!isDue() || event.ownPairing?.id === known) return;
      queueMicrotask(() => {
        stopFollowing();
        navigate(`e/${code}`);
      });
    });
  });
  stop = () => {
    destroy();
    event.dispose();
  };
}
