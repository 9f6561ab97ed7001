import type { Stats } from '$generated/types/stacker/Stats';
import type { View } from '$generated/types/stacker/View';
import { formatDuration, formatMillis } from '../../features/play/clock';
import type { Figure } from '../../features/play/figures';
import { liveList } from './liveList.svelte';
import { options } from './saved';
import { t } from './text';

function ratio(amount: number, per: number, digits: number): string {
  return (per > 0 ? amount / per : 0).toFixed(digits);
}

/** These are shown during play too. */
export const RATES = {
  pps: ({ pieces, millis }: Stats) => ratio(pieces, millis / 1000, 2),
  apm: ({ attack, millis }: Stats) => ratio(attack, millis / 60_000, 1),
  vs: ({ attack, dug, millis }: Stats) => ratio(attack + dug, millis / 100_000, 1),
  kpp: ({ keys, pieces }: Stats) => ratio(keys, pieces, 2),
  faults: ({ faults }: Stats) => String(faults),
};

export function shownRates(hasVs: boolean): (keyof typeof RATES)[] {
  return [
    'pps',
    'apm',
    ...(hasVs ? (['vs'] as const) : []),
    ...(options.showsFinesse ? (['kpp', 'faults'] as const) : []),
  ];
}

const count = (name: 'lines' | 'pieces' | 'quads' | 'tSpins' | 'bestCombo'): Figure<Stats> => [
  () => t(name),
  (stats) => stats[name],
];
const rate = (name: keyof typeof RATES): Figure<Stats> => [() => t(name), RATES[name]];

export const HEADLINES = [rate('pps'), rate('apm'), rate('vs'), count('lines')];

export const FIGURES = liveList(() => [
  ...(['lines', 'pieces', 'quads', 'tSpins', 'bestCombo'] as const).map(count),
  ...shownRates(true).map(rate),
]);

export function isRace({ course }: View): boolean {
  return typeof course === 'object' && ('sprint' in course || 'dig' in course);
}

export function clockOf(view: View): string {
  if (view.framesLeft !== null) return formatDuration(view.framesLeft + 59);
  if (!isRace(view)) return formatDuration(view.frame);
  // A running clock shows only tenths, since further digits would flicker.
  return formatMillis(view.stats.millis).slice(0, view.hasFinished ? undefined : -2);
}
