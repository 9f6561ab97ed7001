import type { Snippet } from 'svelte';
import type { Lazy } from '../../../lib/ui/lazy';

/** How long a race's screen counts down. */
export const COUNTDOWN_MS = 1650;

export interface RaceProps {
  trial: string;
  title: string;
  /** A seed, or a puzzle's link. */
  deal: string;
  /** When the race starts, by this device's clock. It may be past. */
  startsAt: number;
  /** The time that the round has left. */
  timeLeft: string;
  /** Takes the record of a whole run. */
  onfinish: (record: string) => void;
  buttons: Snippet;
}

declare module '../../shell/games' {
  interface Game {
    /** The names of its races, the usual one first, and the screen on which they are run. */
    races?: { names: string[]; screen: Lazy<RaceProps> };
  }
}
