import messages from './messages';
import { translator } from './translator';

/** The messages that all games share. */
export const t = translator(messages);

/** Both languages group digits alike. */
export const formatNumber = new Intl.NumberFormat('en').format;
