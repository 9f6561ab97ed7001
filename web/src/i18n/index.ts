import messages from './messages';
import { translator } from './translator';

/** The messages that all games share. */
export const t = translator(messages);
