import type { Component } from 'svelte';
import type { GameId } from './gameIds';
import { puyo } from './puyo/game';

export type Lazy = () => Promise<{ default: Component }>;

/** What the shell needs to know of a game. Its code is fetched only when it is shown. */
export interface Game {
  title: () => string;
  blurb: () => string;
  features: () => string[];
  page: Lazy;
  /** The game playing itself, for its card. */
  miniature: Lazy;
  /** Its section of the settings sheet. */
  settings: Lazy;
}

export const games: Record<GameId, Game> = { puyo };
