// Matches that were played in this browser. Their seats never change.

import type { Match } from '$generated/types/Match';
import type { MatchRow } from '$generated/types/MatchRow';
import type { RecordEntry } from '$generated/types/RecordEntry';
import type { LocalRecord } from '../../../lib/net/outbox/rounds';

/** Entries that earlier versions kept have no places. */
export function entryOf({ entry, match }: LocalRecord): RecordEntry {
  return { ...entry, places: entry.places ?? [], match: match?.id ?? null };
}

/** `rounds` are those of one match, the latest first. */
export function localMatch(rounds: LocalRecord[]): Match | undefined {
  const [{ entry, match } = {}] = rounds;
  if (!entry || !match) return undefined;
  const { id, scoring, goal, endsMatch, scores } = match;
  const tieBreak = scoring === 'wins' ? 'points' : 'wins';
  const ranked = scores.toSorted((a, b) => b[scoring] - a[scoring] || b[tieBreak] - a[tieBreak]);
  const distinct = [...new Set(ranked.map(({ wins, points }) => `${wins} ${points}`))];
  const players = entry.seats.map(
    ({ name, cpu, avatar, isOwn, game = entry.game, team = null }, seat) => {
      const { wins = 0, points = 0 } = scores[seat] ?? {};
      const place = distinct.indexOf(`${wins} ${points}`) + 1;
      const about = { name, cpu, avatar, isOwn, game, team, hasProfile: false, ratingChange: null };
      return { ...about, wins, points, place };
    },
  );
  const { game, source, mode, playedAt } = entry;
  return {
    entry: {
      ...{ id, game, source, mode, playedAt, scoring, goal, players },
      frames: rounds.reduce((sum, round) => sum + round.entry.frames, 0),
      roundCount: rounds.length,
      isOver: endsMatch,
      byForfeit: false,
    },
    rounds: rounds.toReversed().map((round) => ({
      record: entryOf(round),
      players: [...players.keys()],
    })),
  };
}

/** Groups rounds by their match. Both the rounds and the groups are latest first. */
export function groupByMatch(rounds: LocalRecord[]): LocalRecord[][] {
  const groups = new Map<string, LocalRecord[]>();
  for (const round of rounds) {
    const id = round.match?.id ?? round.entry.id;
    groups.set(id, [...(groups.get(id) ?? []), round]);
  }
  return [...groups.values()];
}

export function rowsOf(groups: LocalRecord[][]): MatchRow[] {
  return groups.flatMap((rounds) =>
    rounds[0] ? { record: entryOf(rounds[0]), match: localMatch(rounds)?.entry ?? null } : [],
  );
}
