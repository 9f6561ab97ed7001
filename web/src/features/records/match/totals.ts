import type { Match } from '$generated/types/Match';
import { FIGURES } from '../figures/formats';

export type FigureName = keyof typeof FIGURES;

export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

export type Totals = { score: number } & Partial<Record<FigureName, number>>;

/** Returns the rounds that a player was in, each with its number and their seat. */
export function roundsOf({ rounds }: Match, player: number) {
  return rounds
    .map(({ record, players }, at) => ({ record, number: at + 1, seat: players.indexOf(player) }))
    .filter(({ seat }) => seat >= 0);
}

/** Adds up a player's rounds. A rate is their mean, in which a longer round weighs more. */
export function totalsOf(match: Match, player: number): Totals {
  const played = roundsOf(match, player).flatMap(({ record: { seats, frames }, seat }) =>
    seats[seat] ? { ...seats[seat], frames } : [],
  );
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
  const totals: Totals = { score: sum(played.map(({ score }) => score)) };
  for (const name of FIGURE_NAMES) {
    const known = played.flatMap(({ figures, frames }) => {
      const value = figures[name];
      return value === undefined ? [] : { value, frames };
    });
    if (known.length === 0) continue;
    totals[name] =
      name === 'bestChain'
        ? Math.max(...known.map(({ value }) => value))
        : sum(known.map(({ value, frames }) => value * frames)) /
          (sum(known.map(({ frames }) => frames)) || 1);
  }
  return totals;
}
