import type { RecordEntry } from '$generated/types/RecordEntry';
import { ownRounds } from '../../lib/net/outbox/outbox.svelte';
import { newLocalId, type LocalRecord } from '../../lib/net/outbox/rounds';
import { recordDate } from './clock';
import { countFigures } from './countFigures';
import { localAvatar } from './names';

type Seat = Pick<RecordEntry['seats'][number], 'name' | 'cpu' | 'score' | 'game' | 'team'>;
type About = Pick<RecordEntry, 'game' | 'mode' | 'frames' | 'winner'> & { places?: number[] };

let hasAskedToPersist = false;

/** Makes the entry of a record that is only in this browser so far. */
export function localEntry(seats: Seat[], about: About, playedAt: number): RecordEntry {
  return {
    places: [],
    match: null,
    ...about,
    id: newLocalId(),
    source: 'uploaded',
    playedAt,
    byForfeit: false,
    isListed: false,
    isRanked: false,
    isOwn: true,
    hasOwnName: false,
    seats: seats.map((player, seat) => {
      const isOwn = seat === 0 && !player.cpu;
      const avatar = isOwn ? localAvatar(0) : undefined;
      return { ...player, isOwn, avatar, hasProfile: false, bestChain: 0, figures: {} };
    }),
  };
}

/** Saves a round that was just played here, and returns its id. An account's is then uploaded. */
export function saveLocalRecord(
  body: object,
  seats: Seat[],
  about: About,
  extras: Pick<LocalRecord, 'ticket' | 'isTimed' | 'match'> = {},
  rounds = ownRounds(),
): string {
  const entry = localEntry(seats, about, Date.now());
  const players = seats.map(({ name, cpu }) => ({ name, cpu }));
  const text = JSON.stringify({ players, date: recordDate(entry.playedAt), ...body });
  void rounds.add({ entry, ...extras }, text).then(() => countFigures(rounds));
  // Without this, a browser may delete the site's data to make room, or after a time away.
  if (!hasAskedToPersist) void navigator.storage?.persist?.();
  hasAskedToPersist = true;
  return entry.id;
}
