import type { FumenError } from '$generated/types/stacker/FumenError';
import type { Key } from '$generated/types/stacker/Key';
import type { WithEnglish } from '$generated/types/WithEnglish';
import { translator } from '../../lib/i18n/translator';
import { explainForeign } from '../../features/records/paste/text';
import { actionNamer } from '../../features/play/actions';
import messages from './messages';

export const t = translator(messages);
export const actionName = actionNamer<Key>(t);

export function explainFumen({ value: error, english }: WithEnglish<FumenError>): string {
  if (error.kind === 'foreign') return explainForeign({ value: error.what, english });
  if (error.kind === 'oldFumen') return explainForeign({ value: error.kind, english });
  if (error.kind !== 'damaged') return t(`fumen.${error.kind}`);
  return t('fumen.damaged', { ...error, cause: t(`cause.${error.cause}`) });
}
