import { formatNumber } from '../../lib/i18n';
import { collection, type Solution } from './saved';
import { formatTime, t } from './text';

export function solutionsOf(link: string): Solution[] {
  return collection.all.find((one) => one.link === link)?.solutions ?? [];
}

/** Returns the best time without help. */
export function bestOf(link: string): number | undefined {
  const times = solutionsOf(link).flatMap(({ millis }) => millis ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** Adds a solution to the collection. `millis` is null if the player had help. */
export function collect(link: string, key: string, millis: number | null, day?: number) {
  if (!collection.all.some((one) => one.link === link))
    collection.all.push({ link, day, solutions: [] });
  const solutions = solutionsOf(link);
  const best = bestOf(link);
  const known = solutions.find((one) => one.key === key);
  if (!known) solutions.push({ key, millis });
  else if (millis !== null) known.millis = Math.min(millis, known.millis ?? Infinity);
  return { isNew: !known, isBest: millis !== null && best !== undefined && millis < best };
}

export function describeFound(link: string, distinct: number | undefined): string {
  if (!isSolved(link)) return distinct ? t('toFind', { all: formatNumber(distinct) }) : '';
  const count = formatNumber(solutionsOf(link).length);
  return distinct ? t('found', { count, all: formatNumber(distinct) }) : t('foundSome', { count });
}

export function isSolved(link: string): boolean {
  return solutionsOf(link).length > 0;
}

export function describeBest(link: string): string {
  const best = bestOf(link);
  if (best !== undefined) return t('best', { time: formatTime(best) });
  return isSolved(link) ? t('withHelp') : '';
}
