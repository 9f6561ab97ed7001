import { Replay } from '$generated/wasm/asobiba_wasm_online';
import { route } from '../../lib/router/router.svelte';
import { ownName } from '../play/names';
import { seatUi } from '../play/party/seatUi';
import { getGame } from '../shell/games';
import type { RecordSource, ShownOverview } from './source';

const excerpts = new WeakMap<RecordSource, RecordSource[]>();

/**
 * Returns one seat of a party's record, as a record of that seat's own game in which the garbage
 * arrives as it did. Any other record is returned as it is.
 */
export function excerptOf(source: RecordSource, seat: number): RecordSource {
  if (!getGame(source.overview.game).isParty) return source;
  const known = excerpts.get(source) ?? [];
  excerpts.set(source, known);
  if (!known[seat]) {
    const replay = new Replay(source.replay.excerpt(seat));
    const overview: ShownOverview = JSON.parse(replay.overview());
    const { isBot, avatar } = source.overview.players[seat] ?? {};
    for (const player of overview.players) Object.assign(player, { isBot, avatar });
    const ui = seatUi(overview.game);
    known[seat] = { ...source, replay, overview, ui, whole: { source, seat } };
  }
  return known[seat];
}

/** Returns the player's own seat, or -1. A file says only the players' names. */
export function ownSeat({ entry, overview, whole }: RecordSource): number {
  if (whole) return ownSeat(whole.source) === whole.seat ? 0 : -1;
  if (entry && entry.mode !== 'file') return entry.seats.findIndex(({ isOwn }) => isOwn);
  return overview.players.findIndex(({ name, cpu }) => !cpu && name === ownName());
}

/** Returns the seat to show first: the one in the address, the player's own, or any person's. */
export function firstSeat(source: RecordSource): number {
  const { players } = source.overview;
  const named = Number.parseInt(route.query.get('seat') ?? '');
  const firstPerson = players.findIndex(({ cpu }) => !cpu);
  return [named, ownSeat(source), firstPerson].find((seat) => seat in players) ?? 0;
}
