import type { Step } from '$generated/types/study/Step';
import { isJokerMove, placeOf } from '../cards';
import { cardName, t as sevens } from '../text';
import shared from '../../../features/study/messages';
import { translator } from '../../../lib/i18n/translator';
import messages from './messages';

export const t = translator({ ...shared, ...messages });

/** Names a move, with a capital so that it may begin a sentence. */
export function playName({ name }: Pick<Step, 'name'>): string {
  const place = placeOf(name);
  if (!place) return t('pass');
  const card = cardName(place);
  if (isJokerMove(name)) return sevens('jokerOn', { card });
  return card.charAt(0).toUpperCase() + card.slice(1);
}
