import type { ProgressRound } from '$generated/types/ProgressRound';
import type { Training } from '$generated/types/study/Training';
import { call, loadStudyModule } from '../calls';
import { training } from '../saved';

export function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
}

/** Returns the player's puzzle rating in a game, and the misses that are due again. */
export function standingIn(game: string): Training {
  return call(
    'training',
    game,
    training.tries.filter((one) => one.game === game),
    nowInSeconds(),
  );
}

export function bestRush(game: string): number {
  return training.rushes.reduce(
    (best, one) => (one.game === game ? Math.max(best, one.solved) : best),
    0,
  );
}

/** Returns the ratings, rushes and drills as figures for the Progress page. */
export async function trainingFigures(): Promise<ProgressRound[]> {
  const figure = (game: string, at: number, figures: Record<string, number>) => ({
    game,
    mode: '',
    playedAt: 1000 * at,
    figures,
  });
  const rated = new Set(training.tries.map(({ game }) => game));
  const counted = [
    ...training.rushes.map(({ game, at, solved }) => figure(game, at, { rush: solved })),
    ...training.drills.map(({ game, at, solved, missed }) =>
      figure(game, at, { drills: (100 * solved) / Math.max(solved + missed, 1) }),
    ),
  ];
  if (rated.size > 0) await loadStudyModule();
  const curves = [...rated].flatMap((game) =>
    standingIn(game).curve.map(([at, puzzleRating]) => figure(game, at, { puzzleRating })),
  );
  return [...counted, ...curves];
}
