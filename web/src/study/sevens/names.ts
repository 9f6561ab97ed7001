import type { Step } from '$generated/types/study/Step';
import { isJokerMove, placeOf } from '../../sevens/cards';
import { cardName, t as sevens } from '../../sevens/text';
import { t } from '../text';

export function playName({ name }: Pick<Step, 'name'>): string {
  const place = placeOf(name);
  if (!place) return t('pass');
  return isJokerMove(name) ? sevens('jokerOn', { card: cardName(place) }) : cardName(place);
}
