import { formatNumber } from '../../lib/i18n';
import { formatMillis } from './clock';

export type Figure<Stats> = [label: () => string, figure: (stats: Stats) => number | string];

export function formatFigure(figure: number | string): string {
  return typeof figure === 'number' ? formatNumber(figure) : figure;
}

/** Formats points, or a race's milliseconds. */
export function formatScore(score: number, isRace = false): string {
  return isRace ? formatMillis(score) : formatNumber(score);
}
