import { t } from './party/text';

/** The teams that a menu offers. A program may use others, which reuse these colours. */
export const TEAMS = [0, 1, 2, 3] as const;

/** White text is legible on each colour. The second is the darker edge below it. */
const COLOURS = [
  ['#d83a26', '#9f2415'],
  ['#1f66d1', '#154792'],
  ['#1b7f3b', '#115827'],
  ['#8440c4', '#5c2a8c'],
] as const;

/** Returns the letter that marks a team, so that colour is not the only cue. */
export function teamLetter(team: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + (team % 26));
}

export function teamName(team: number | null): string {
  if (team === null) return t('noTeam');
  const known = TEAMS[team];
  return known === undefined ? t('team.other', { letter: teamLetter(team) }) : t(`team.${known}`);
}

export function teamColour(team: number): string {
  return (COLOURS[team % COLOURS.length] ?? COLOURS[0])[0];
}

export function teamEdge(team: number): string {
  return (COLOURS[team % COLOURS.length] ?? COLOURS[0])[1];
}
