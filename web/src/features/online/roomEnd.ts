import type { MatchEntry } from '$generated/types/MatchEntry';
import type { RoomOutcome } from '$generated/types/RoomOutcome';
import { api } from '../../lib/net/api';
import type { RoomConnection } from './roomConnection.svelte';
import { t as ofMatch } from './scoreboard/text';
import { describeRatingChange, t } from './text';

/** Describes how a room, or the player's match in it, has ended. */
export interface RoomEndNotice {
  title: string;
  advice: string;
  /** The record id of the round whose end the player missed. */
  record?: string;
  match?: MatchEntry | null;
}

export function plainNotice(kind: 'restarting' | 'gone' | 'emptied' | 'unknown'): RoomEndNotice {
  return { title: t(`closed.${kind}`), advice: t(`closed.${kind}.advice`) };
}

export function fetchOutcome(code: string): Promise<RoomOutcome | null> {
  return api(`GET rooms/${code}/outcome`);
}

/** Returns the title and the first sentence. */
function describe({ record, seat, match }: RoomOutcome): [string, string] {
  if (record.byForfeit && record.seats.length === 2 && record.winner !== seat) {
    return [t('forfeited'), t('forfeited.advice')];
  }
  if (!match?.isOver) return [t('missed'), t('missed.advice')];
  const ranked = match.players.filter(({ place }) => place !== null);
  const { place, team = null } = ranked.find(({ isOwn }) => isOwn) ?? {};
  if (!place) return [ofMatch('isOver'), ofMatch('withoutYou')];
  return [
    ofMatch(place === 1 ? 'youWon' : 'isOver'),
    team === null
      ? ofMatch('yourPlace', { place, count: ranked.length })
      : ofMatch('teamPlace', { place }),
  ];
}

export function noticeOf(outcome: RoomOutcome): RoomEndNotice {
  const { ratingChange, record, match } = outcome;
  const [title, advice] = describe(outcome);
  const rating = ratingChange === null ? t('ratingKept') : describeRatingChange(ratingChange);
  return { title, advice: `${advice} ${rating}`, record: record.id, match };
}

/** Asks the server how a match ended while the player was away, and whether it counted. */
export async function noticeOfMatch(connection: RoomConnection): Promise<RoomEndNotice> {
  try {
    const outcome = await fetchOutcome(connection.room.code);
    // The player may have seen all their own rounds of a match that has ended since.
    const hasEnded = outcome?.match?.isOver && outcome.match.id === connection.room.match;
    if (outcome && (hasEnded || !connection.seenRounds.includes(outcome.record.id))) {
      return noticeOf(outcome);
    }
    return plainNotice(connection.socket.closed ? 'gone' : 'unknown');
  } catch {
    return plainNotice('unknown');
  }
}
