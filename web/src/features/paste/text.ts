import type { Foreign } from '$generated/types/stacker/Foreign';
import { translator } from '../../lib/i18n/translator';
import messages from './messages';

export const explainForeign: (what: Foreign) => string = translator(messages);
