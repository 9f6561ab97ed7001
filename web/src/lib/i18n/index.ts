import messages from './messages';
import { language, translator } from './translator';

/** The messages that all games share. */
export const t = translator(messages);

/** Both languages group digits alike. */
export const formatNumber = new Intl.NumberFormat('en').format;

export function formatDate(time: number, withTime = true): string {
  const timeStyle = withTime ? 'short' : undefined;
  return new Date(time).toLocaleString(language(), { dateStyle: 'medium', timeStyle });
}

export function formatRating(rating: { value: number; isProvisional: boolean }): string {
  return `${rating.value}${rating.isProvisional ? '?' : ''}`;
}
