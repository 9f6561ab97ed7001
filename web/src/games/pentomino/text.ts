import type { Layout } from '$generated/types/pentomino/Layout';
import { t as shared } from '../../lib/i18n';
import { language, translator } from '../../lib/i18n/translator';
import { formatDuration } from '../../features/play/clock';
import { DAY_MS } from '../../features/shell/days';
import { pentomino } from './game';
import messages from './messages';
import type { Cell } from './outline';

export const t = translator(messages);

const isKey = (key: string): key is keyof typeof messages => Object.hasOwn(messages, key);

/** Returns the title of a board, a level or the daily puzzle. */
export function titleOf(name: string): string {
  const key = `board.${name.replace('-', '')}`;
  if (isKey(key)) return t(key);
  if (name === 'daily') return pentomino.trials?.daily?.title() ?? '';
  if (/^level\d+$/.test(name)) return shared('level', { level: name.slice(5) });
  return /^\d+x\d+$/.test(name) ? name.replace('x', '×') : t('custom');
}

export function dailyTitle(day: number): string {
  const style = { dateStyle: 'medium', timeZone: 'UTC' } as const;
  return t('dailyOf', { date: new Date(day * DAY_MS).toLocaleDateString(language(), style) });
}

export function pieceName({ pieces }: Layout, piece: number): string {
  const letter = pieces[piece]?.letter;
  if (!letter) return t('numbered', { number: piece + 1 });
  return letter === 'o' ? t('square') : t('lettered', { letter });
}

/** Names cells as a spreadsheet does, by the column's letters and the row's number. */
export function cellNames(cells: Cell[]): string {
  const letters = (column: number): string =>
    column < 0
      ? ''
      : letters(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
  const named = cells.filter(([row, column]) => row >= 0 && column >= 0);
  const names = named.map(([row, column]) => `${letters(column)}${row + 1}`);
  const count = cells.length - named.length;
  return [...names, ...(count > 0 ? [t('offBoard', { count })] : [])].join(' ');
}

export function formatTime(millis: number): string {
  return formatDuration(Math.floor(millis / 1000) * 60);
}
