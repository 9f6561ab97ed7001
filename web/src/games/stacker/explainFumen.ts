import type { FumenError } from '$generated/types/stacker/FumenError';
import type { WithEnglish } from '$generated/types/WithEnglish';
import { explainForeign } from '../../features/records/paste/text';
import { t } from './text';

export function explainFumen({ value: error, english }: WithEnglish<FumenError>): string {
  if (error.kind === 'foreign') return explainForeign({ value: error.what, english });
  if (error.kind === 'oldFumen') return explainForeign({ value: error.kind, english });
  if (error.kind !== 'damaged') return t(`fumen.${error.kind}`);
  return t('fumen.damaged', { ...error, cause: t(`cause.${error.cause}`) });
}
