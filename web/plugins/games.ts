import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { pageIds } from '../src/app/pageIds.ts';
import type { GameBuild } from '../src/features/play/gameBuild.ts';

const GAMES = join(import.meta.dirname, '../src/games');

/** A game's id is the name of its folder. */
export const gameIds = readdirSync(GAMES)
  .filter((id) => existsSync(join(GAMES, id, 'game.ts')))
  .sort();

/** The paths of all pages but the home page. */
export const pagePaths = [...gameIds, ...pageIds];

/** Runs a game's `build.ts`, if it has one. */
export async function loadBuild(id: string): Promise<GameBuild<unknown>> {
  const file = join(GAMES, id, 'build.ts');
  if (!existsSync(file)) return {};
  return (await runnerImport<{ default: GameBuild<unknown> }>(file)).module.default;
}
