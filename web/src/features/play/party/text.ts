import { translator } from '../../../lib/i18n/translator';
import messages from './messages';

export const t = translator(messages);

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

/** Names a place, such as "2nd". */
export function placeName(place: number): string {
  const form = ordinals.select(place);
  const known = form === 'one' || form === 'two' || form === 'few' ? form : 'other';
  return t(`place.${known}`, { place });
}
