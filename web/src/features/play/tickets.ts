import type { Ticket } from '$generated/types/Ticket';
import { me } from '../account/me.svelte';
import type { GameId } from '../../app/gameIds';
import { api } from '../../lib/net/api';

const KEPT_AHEAD = 2;
/** Well within a ticket's life on the server. */
const FRESH_MS = 60 * 60 * 1000;
const PATIENCE_MS = 1500;

interface Stock {
  tickets: (Ticket & { fetchedAt: number })[];
  filling?: Promise<void>;
}

const stocks = new Map<string, Stock>();

function stockOf(game: GameId, trial: string): Stock {
  const key = `${me.registered?.id} ${game} ${trial}`;
  const stock = stocks.get(key) ?? { tickets: [] };
  stocks.set(key, stock);
  stock.tickets = stock.tickets.filter(({ fetchedAt }) => Date.now() - fetchedAt < FRESH_MS);
  return stock;
}

async function fill(game: GameId, trial: string): Promise<void> {
  await me.loaded;
  const stock = stockOf(game, trial);
  const fetchMissing = async () => {
    while (me.registered && stock.tickets.length < KEPT_AHEAD) {
      const ticket = await api<Ticket>('POST tickets', { game, trial });
      stock.tickets.push({ ...ticket, fetchedAt: Date.now() });
    }
  };
  // Without a ticket the run is simply not ranked, and its result says so.
  stock.filling ??= fetchMissing()
    .catch(() => undefined)
    .finally(() => (stock.filling = undefined));
  await stock.filling;
}

/** Fetches seeds ahead, so that neither a start nor a retry waits long for the server. */
export function stockUp(game: GameId, trial: string): Promise<unknown> {
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([fill(game, trial), impatience]);
}

/** Starts a ticket's clock, if one is at hand. */
export function takeTicket(game: GameId, trial: string): Ticket | undefined {
  const ticket = stockOf(game, trial).tickets.shift();
  if (ticket) api(`POST tickets/${ticket.id}/start`).catch(() => undefined);
  void fill(game, trial);
  return ticket;
}
