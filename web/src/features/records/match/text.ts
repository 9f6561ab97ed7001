import type { MatchEntry } from '$generated/types/MatchEntry';
import { t as shared } from '../../../lib/i18n';
import { translator } from '../../../lib/i18n/translator';
import messages from './messages';

export const t = translator(messages);

/** Says what ends the match, or how long it was if that is not known. */
export function describeFormat({ scoring, goal, roundCount }: MatchEntry): string {
  if (scoring === 'points') return t('games', { count: goal ?? roundCount });
  return goal ? shared('firstTo', { wins: goal }) : t('roundCount', { count: roundCount });
}
