import type { Component } from 'svelte';
import type { GameId } from './gameIds';
import type { Kit } from './play/kit';
import { puyo } from './puyo/game';

export type Lazy = () => Promise<{ default: Component }>;

/** What the shell needs to know of a game. Its code is fetched only when it is shown. */
export interface Game {
  title: () => string;
  blurb: () => string;
  features: () => string[];
  /** Its solo modes with a leaderboard, by the names that the rules give them. */
  trials: Record<string, { title: () => string; about: () => string }>;
  page: Lazy;
  kit: () => Promise<{ default: Kit }>;
  /** The game playing itself, for its card. */
  miniature: Lazy;
  /** Its section of the settings sheet. */
  settings: Lazy;
}

export const games: Record<GameId, Game> = { puyo };

/** By a name from the server or from a file. */
export function findGame(name: string): Game | undefined {
  return Object.entries(games).find(([id]) => id === name)?.[1];
}

export async function loadKit(name: string): Promise<Kit> {
  const game = findGame(name);
  if (!game) throw new Error(`there is no game called ${name}`);
  return (await game.kit()).default;
}
