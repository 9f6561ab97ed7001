import type { MatchEntry } from '$generated/types/MatchEntry';
import type { MatchPlayer } from '$generated/types/MatchPlayer';
import { playerNames } from '../../play/names';

export interface Standing extends MatchPlayer {
  /** Among the match's `players`. */
  index: number;
  shownName: string;
  hasWon: boolean;
}

/** Returns the players from first to last, and then those who left. A duel stays in seat order. */
export function standingsOf({ players, isOver, scoring }: MatchEntry): Standing[] {
  const names = playerNames(players);
  const all = players.map((player, index) => ({
    ...player,
    index,
    shownName: names[index] ?? '',
    hasWon: isOver && player.place === 1,
  }));
  const rank = ({ place }: Standing) => place ?? players.length + 1;
  const order = (a: Standing, b: Standing) =>
    rank(a) - rank(b) || b[scoring] - a[scoring] || (a.team ?? 0) - (b.team ?? 0);
  return all.length > 2 ? all.sort(order) : all;
}
