import { translator } from '../../lib/i18n/translator';
import messages from './messages';

export const t = translator(messages);

const signed = new Intl.NumberFormat('en', { signDisplay: 'always' }).format;

export function describeRatingChange(change: number): string {
  return t('rating', { change: signed(change) });
}
