import { translator } from '../../../lib/i18n/translator';
import game from '../messages';
import messages from './messages';

export const t = translator({ ...game, ...messages });
