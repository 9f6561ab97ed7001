import type { Mode } from '$generated/types/Mode';
import type { InferOutput } from 'valibot';
import { rivals } from '../../lib/ui/avatars';
import { objectWithDefaults, wholeNumber } from '../../lib/storage/saved';

/** The modes that every real-time game has. Each game defines its own trials. */
export type ModeKind = Exclude<Mode['kind'], 'trial' | 'party'>;

export const MODE_KINDS: ModeKind[] = ['stages', 'free', 'duo', 'practice', 'watch'];
export const MAX_WINS_OFFERED = 30;

/** The options that the player last chose for the modes. */
export const choicesSchema = objectWithDefaults({
  level: wholeNumber(1, rivals.length, 3),
  watchLeft: wholeNumber(1, rivals.length, rivals.length - 1),
  watchRight: wholeNumber(1, rivals.length, rivals.length),
  firstTo: wholeNumber(1, MAX_WINS_OFFERED, 2),
});

export type Choices = InferOutput<typeof choicesSchema>;

export function modeOf(kind: ModeKind, { level, watchLeft, watchRight, firstTo }: Choices): Mode {
  switch (kind) {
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
