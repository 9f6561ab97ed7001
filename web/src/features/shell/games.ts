import type { Lazy } from '../../lib/ui/lazy';

/** A solo mode with a leaderboard. */
export interface Trial {
  title: () => string;
  about: () => string;
  /** Whether it is ranked by time rather than by points. */
  isRace?: boolean;
}

/**
 * The descriptor of a game, which is all that the features know of it. Every page loads every
 * descriptor, so a descriptor imports the rest of its game lazily.
 *
 * Higher features add optional entries by module augmentation: `ui` and `seatUi` in `play/`, `room`
 * in `online/roomScreen.ts`, `viewer` in `records/source.ts`, and `study` in `study/`.
 */
export interface Game {
  /** The name of the game's folder, the path of its page, and its name in the API. */
  id: string;
  title: () => string;
  /** The text on its card on the home page. */
  blurb: () => string;
  page: Lazy;
  /** The playable lesson that it opens with, once, and a save that only someone who has played has. */
  tutorial?: { page: Lazy; needlessWith: string };
  /** The address of today's puzzle. */
  dailyHref?: string;
  /** Names the place that a query leads to, for a game that does not use the shared modes. */
  placeTitle?: (query: URLSearchParams) => string | undefined;
  /** Loads its WebAssembly module. This finishes before its page or its settings are shown. */
  loadRules: () => Promise<WebAssembly.Module>;
  /** Starts the worker in which its CPU players think. */
  newWorker?: () => Worker;
  /** The animation on its card. It must not need the rules. */
  miniature?: Lazy;
  /** Its section of the settings sheet. */
  settings?: Lazy;
  /** Its trials, by the names that the rules give them. */
  trials?: Record<string, Trial>;
  /** Names a record's mode, for a game that does not use the shared modes. */
  modeTitle?: (mode: string) => string;
  /** Set for a game without rooms or ratings. */
  isSolo?: true;
  /** Set for the rounds that mix other games. They have a page, but no card, rooms or rankings. */
  isParty?: true;
  /** Set if a handicap may change its number of colours. */
  hasColours?: true;
  /** What its players call consecutive clears. */
  chainWord?: 'chain' | 'combo';
  /** Says where to paste each kind of link that it reads, by the id that the registry gives it. */
  pasteAdvice?: Record<string, () => string>;
}

let games: readonly Game[] = [];

/** The game that the visitor opened last. The settings and the rankings start on it. */
export const lastGame = { id: '' };

/** The app calls this once, before it shows any page. */
export function registerGames(all: readonly Game[]): void {
  games = all;
  lastGame.id = all[0]?.id ?? '';
}

/** Returns the games proper. `findGame` also knows the party. */
export function allGames(): readonly Game[] {
  return games.filter((game) => !game.isParty);
}

/** Returns the games that have a section in the settings, which the party has too. */
export function gamesWithSettings(): Game[] {
  return games.filter((game) => game.settings);
}

/** Looks up an id that may be unknown, such as one from an address or a file. */
export function findGame(id: string | null): Game | undefined {
  return games.find((game) => game.id === id);
}

/** Throws if the id is unknown. */
export function getGame(id: string): Game {
  const game = findGame(id);
  if (!game) throw new Error(`there is no game called ${id}`);
  return game;
}

/** Loads a part of a game together with the game's rules. */
export async function withRules<Part>(game: Game, load: () => Promise<Part>): Promise<Part> {
  const [part] = await Promise.all([load(), game.loadRules()]);
  return part;
}
