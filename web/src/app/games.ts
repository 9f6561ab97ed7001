import type { Component } from 'svelte';
import type { GameId } from './gameIds';
import { pentomino } from '../games/pentomino/game';
import type { Kit, Screens } from '../features/play/kit';
import { puyo } from '../games/puyo/game';
import { sevens } from '../games/sevens/game';
import { stacker } from '../games/stacker/game';

export type Lazy = () => Promise<{ default: Component }>;

export interface Trial {
  title: () => string;
  about: () => string;
  /** It is ranked by milliseconds, and not by points. */
  isRace?: boolean;
}

/** What the shell needs to know of a game. Its code is fetched only when it is shown. */
export interface Game {
  title: () => string;
  blurb: () => string;
  features: () => string[];
  /** Its solo modes with a leaderboard, by the names that the rules give them. */
  trials: Record<string, Trial>;
  /** For a game that names its records' modes in a way of its own. */
  modeTitle?: (mode: string) => string;
  /** It has no rooms, no ratings and no review. */
  isSolo?: true;
  /** What its players call clears that follow one another, if it has any. */
  chainWord?: 'chain' | 'combo';
  /** Its page and its settings need these. */
  loadRules: () => Promise<WebAssembly.Module>;
  newWorker: () => Worker;
  page: Lazy;
  kit: () => Promise<{ default: Kit | Screens }>;
  /** CPUs playing it, for its card. */
  miniature: Lazy;
  /** Its section of the settings sheet. */
  settings: Lazy;
}

export const games: Record<GameId, Game> = { puyo, stacker, sevens, pentomino };

/** A part of a game, once its rules are there too. */
export async function withRules(game: Game, part: Lazy): ReturnType<Lazy> {
  const [loaded] = await Promise.all([part(), game.loadRules()]);
  return loaded;
}

/** By a name from the server or from a file. */
export function findGame(name: string): Game | undefined {
  return Object.entries(games).find(([id]) => id === name)?.[1];
}

export async function loadKit(name: string): Promise<Kit | Screens> {
  const game = findGame(name);
  if (!game) throw new Error(`there is no game called ${name}`);
  const kit = (await game.kit()).default;
  // A kit draws what the online module gives it. Screens also ask their own rules.
  if ('Viewer' in kit) await game.loadRules();
  return kit;
}
