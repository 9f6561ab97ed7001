import type { Ticket } from '$generated/types/Ticket';
import { me } from '../../lib/net/me.svelte';
import { api } from '../../lib/net/api';

const KEPT_AHEAD = 2;
/** Older tickets are discarded. This is well within a ticket's lifetime on the server. */
const FRESH_MS = 60 * 60 * 1000;
const MAX_WAIT_MS = 1500;

interface TicketPool {
  tickets: (Ticket & { fetchedAt: number })[];
  filling?: Promise<void>;
}

const pools = new Map<string, TicketPool>();

function poolOf(game: string, trial: string): TicketPool {
  const key = `${me.registered?.id} ${game} ${trial}`;
  const pool = pools.get(key) ?? { tickets: [] };
  pools.set(key, pool);
  pool.tickets = pool.tickets.filter(({ fetchedAt }) => Date.now() - fetchedAt < FRESH_MS);
  return pool;
}

async function fill(game: string, trial: string): Promise<void> {
  await me.loaded;
  const pool = poolOf(game, trial);
  const fetchMissing = async () => {
    while (me.registered && pool.tickets.length < KEPT_AHEAD) {
      const ticket = await api<Ticket>('POST tickets', { game, trial });
      pool.tickets.push({ ...ticket, fetchedAt: Date.now() });
    }
  };
  // Without a ticket the run is not ranked, and its result says so.
  pool.filling ??= fetchMissing()
    .catch(() => undefined)
    .finally(() => (pool.filling = undefined));
  await pool.filling;
}

/** Fetches seeds ahead, so that neither a start nor a retry waits long for the server. */
export function prefetchTickets(game: string, trial: string): Promise<unknown> {
  const timeout = new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS));
  return Promise.race([fill(game, trial), timeout]);
}

/** Takes a prefetched ticket, if there is one, and starts its clock on the server. */
export function takeTicket(game: string, trial: string): Ticket | undefined {
  const ticket = poolOf(game, trial).tickets.shift();
  if (ticket) api(`POST tickets/${ticket.id}/start`).catch(() => undefined);
  void fill(game, trial);
  return ticket;
}
