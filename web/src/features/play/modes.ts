import type { Mode } from '$generated/types/Mode';
import type { InferOutput } from 'valibot';
import { rivals } from '../../lib/ui/avatars';
import { objectWithDefaults, wholeNumber } from '../../lib/storage/saved';

/** The modes that every real-time game has. Each game defines its own trials. */
export type ModeKind = Exclude<Mode['kind'], 'trial' | 'party'>;

export const MODE_KINDS: ModeKind[] = ['stages', 'free', 'duo', 'practice', 'watch'];
export const MAX_WINS_OFFERED = 30;
const MAX_SKIPPED = 255;

/** The options that the player last chose for the modes. */
export const choicesSchema = objectWithDefaults({
  level: wholeNumber(1, rivals.length, 3),
  watchLeft: wholeNumber(1, rivals.length, rivals.length - 1),
  watchRight: wholeNumber(1, rivals.length, rivals.length),
  firstTo: wholeNumber(1, MAX_WINS_OFFERED, 2),
});

export type Choices = InferOutput<typeof choicesSchema>;

/** Returns the query of the address at which stages begin with this one. */
export function stagesQuery(stage: number): string {
  return stage > 1 ? `mode=stages&from=${stage}` : 'mode=stages';
}

/** `from` is that part of the address, which may be anything. */
export function modeOf(
  kind: ModeKind,
  { level, watchLeft, watchRight, firstTo }: Choices,
  from: string | null,
): Mode {
  switch (kind) {
    case 'stages':
      return {
        kind,
        skipped: Math.min(Math.max(Number.parseInt(from ?? '') - 1 || 0, 0), MAX_SKIPPED),
      };
    case 'free':
      return { kind, level, firstTo };
    case 'duo':
      return { kind, firstTo };
    case 'watch':
      return { kind, levels: [watchLeft, watchRight], firstTo };
    default:
      return { kind };
  }
}
