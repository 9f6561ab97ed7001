import type { WithEnglish } from '$generated/types/WithEnglish';
import { rulesText } from '../../lib/i18n/rulesText';
import { translator } from '../../lib/i18n/translator';
import { explainForeign } from '../records/paste/text';
import type { StudyAdapter } from './adapter';
import { call, StudyError } from './calls';
import messages from './messages';

export const t = translator(messages);

export function reasonText(study: StudyAdapter, { value, english }: WithEnglish<unknown>): string {
  return rulesText(english, study.reasonInJapanese(value));
}

/** Explains a failed call in the reader's language, or else quotes the module's English. */
export function explain(error: unknown, study?: Pick<StudyAdapter, 'explainError'>): string {
  if (!(error instanceof StudyError)) return t('engineFailed');
  const { cause, english } = error.details;
  if (cause === null || !study?.explainError) return t('refused', { message: english });
  return study.explainError({ value: cause, english });
}

/** Says where to paste a text that a game's editor could not read, if it is another game's link. */
export function adviseOnLink(game: string, text: string): string | undefined {
  const link = call('linkOfAnotherGame', game, text);
  return link ? explainForeign(link) : undefined;
}
