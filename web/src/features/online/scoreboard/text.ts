import type { MatchEntry } from '$generated/types/MatchEntry';
import type { MatchPlayer } from '$generated/types/MatchPlayer';
import { translator } from '../../../lib/i18n/translator';
import messages from './messages';

export const t = translator(messages);

export function describeScore({ scoring }: MatchEntry, player: MatchPlayer): string {
  return t(scoring, { count: player[scoring] });
}
