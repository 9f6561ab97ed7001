import { untrack } from 'svelte';
import { furthestStage, notePlayed, noteStage } from '../shell/saved';
import type { BestScore } from './bestScores';
import type { FrameView } from './boardSource.svelte';
import { stagesQuery } from './modes';
import { ownName } from './names';
import type { LocalSession } from './session.svelte';

/** Saves the score of a run of stages or of a trial, and returns whether it is the best so far. */
export type KeepScore = (game: Omit<BestScore, 'table'>) => boolean;

/**
 * Saves a match's score and stage as they grow, so that closing the tab loses nothing. The returned
 * function tells whether the score is a new best.
 */
export function keepProgress(
  session: LocalSession<FrameView, unknown, unknown>,
  isRace: boolean,
  keepScore?: KeepScore,
): () => boolean {
  const { game, config } = session.setup;
  const { mode } = config;
  const isStages = mode.kind === 'stages';
  let isBest = $state(false);

  // The next stage is reached as soon as this one is won.
  const stage = $derived(isStages ? session.standing.round + Number(session.winner === 0) : 0);
  const counts = $derived(
    isStages ? mode.skipped === 0 : mode.kind === 'trial' && session.standing.isOver,
  );
  const score = $derived(
    counts ? (session.standing.seats[0]?.[isRace ? 'time' : 'score'] ?? 0) : 0,
  );

  $effect(() => {
    const reached = { score, stage };
    untrack(() => {
      const run = { ...reached, began: session.began, name: ownName() };
      const isTop = counts && (score > 0 || stage > 1) && keepScore?.(run);
      isBest = isTop === true && stage !== 1;
    });
  });

  $effect(() => {
    if (stage === 0) return;
    untrack(() => {
      if (session.winner === 0) noteStage(game, stage);
      notePlayed(game, stagesQuery(furthestStage(game)));
    });
  });

  return () => isBest;
}
