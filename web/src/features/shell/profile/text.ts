import { translator } from '../../../lib/i18n/translator';
import messages from './messages';

export const t = translator(messages);
