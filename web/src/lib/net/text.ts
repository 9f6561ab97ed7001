import { translator } from '../i18n/translator';
import { codeOf } from './api';
import messages from './messages';

export const t = translator(messages);

/** Says what went wrong and what to do, in the player's language. */
export function explain(error: unknown): string {
  const code = codeOf(error);
  return t(code === 'wrongMethod' ? 'badRequest' : code);
}
