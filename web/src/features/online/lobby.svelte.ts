import type { Lobby } from '$generated/types/Lobby';
import { createSubscriber } from 'svelte/reactivity';
import { api } from '../../lib/net/api';

const POLL_MS = 5000;

let latest: Lobby | undefined = $state.raw();

const subscribe = createSubscriber(() => {
  const poll = async () => {
    if (!document.hidden) latest = await api<Lobby>('GET lobby').catch(() => undefined);
  };
  void poll();
  const timer = setInterval(poll, POLL_MS);
  return () => {
    clearInterval(timer);
    queueMicrotask(() => (latest = undefined));
  };
});

/** Kept fresh for as long as something on the page shows it. Undefined while offline. */
export function lobby(): Lobby | undefined {
  subscribe();
  return latest;
}
