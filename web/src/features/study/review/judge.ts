import type { Turn } from '$generated/types/study/Turn';
import type { Verdict } from '$generated/types/study/Verdict';
import { ask, StudyError } from '../calls';

/** Judges one move in the worker. Returns null for a move that must be skipped. */
export async function judge(game: string, { decision }: Turn): Promise<Verdict | null> {
  if (decision === null) return null;
  return ask('judge', game, decision).catch((error: unknown) => {
    if (error instanceof StudyError) return null;
    throw error;
  });
}
