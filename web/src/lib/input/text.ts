import { translator } from '../i18n/translator';
import messages from './messages';

export const t = translator(messages);
