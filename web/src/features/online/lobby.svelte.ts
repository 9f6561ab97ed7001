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

/** Returns the lobby, which is polled while the page shows it. Returns undefined while offline. */
export function lobby(): Lobby | undefined {
  subscribe();
  return latest;
}
