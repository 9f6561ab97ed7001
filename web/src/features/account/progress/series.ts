import type { ProgressRound } from '$generated/types/ProgressRound';
import { formatDuration, formatMillis } from '../../play/clock';
import { FIGURES, percent, short } from '../../records/figures/formats';
import type { Point, Ticks } from '../LineGraph.svelte';

/** A graph has at most this many points. Each is then the mean of several rounds. */
const MAX_POINTS = 40;
/** "Recent" is the mean of this many rounds. */
export const RECENT = 10;

interface Measure {
  format: (value: number) => string;
  ticks?: Ticks;
  isLowerBetter?: boolean;
  /** Set if each value already sums up the earlier ones, so that the latest is shown and not a mean. */
  isRunning?: boolean;
}

const seconds = (millis: number) => formatDuration(Math.round(millis / 1000) * 60);
const times: Ticks = {
  format: seconds,
  steps: [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 21_600].map((step) => 1000 * step),
};

/** The figures that are drawn, by the names that the rules give them. The last four are from the study. */
export const MEASURES = {
  sprintMillis: {
    format: (millis) => formatMillis(Math.round(millis)),
    ticks: times,
    isLowerBetter: true,
  },
  ...FIGURES,
  rank: { format: short, isLowerBetter: true },
  solveMillis: { format: seconds, ticks: times, isLowerBetter: true },
  accuracy: { format: percent },
  puzzleRating: { format: (rating) => String(Math.round(rating)), isRunning: true },
  rush: { format: short },
  drills: { format: percent },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

export interface Series extends Measure {
  name: MeasureName;
  count: number;
  best: number;
  recent: number;
  points: Point[];
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Returns a series for each figure that these rounds have. They must be oldest first. */
export function seriesOf(rounds: ProgressRound[]): Series[] {
  return (Object.keys(MEASURES) as MeasureName[]).flatMap((name) => {
    const measure: Measure = MEASURES[name];
    const own = rounds.filter(({ figures }) => figures[name] !== undefined);
    const values = own.map(({ figures }) => figures[name] ?? 0);
    if (values.length === 0) return [];
    const length = Math.min(values.length, MAX_POINTS);
    const points = Array.from({ length }, (_, index) => {
      const [start, end] = [index, index + 1].map((at) =>
        Math.round((at * values.length) / length),
      );
      return { at: own[(end ?? 0) - 1]?.playedAt ?? 0, value: mean(values.slice(start, end)) };
    });
    const best = values.reduce((a, b) => (measure.isLowerBetter ? Math.min(a, b) : Math.max(a, b)));
    return {
      ...measure,
      name,
      count: values.length,
      best,
      recent: mean(values.slice(measure.isRunning ? -1 : -RECENT)),
      points,
    };
  });
}
