import type { Key } from '$generated/types/stacker/Key';
import { translator } from '../../lib/i18n/translator';
import { actionNamer } from '../../features/play/actions';
import messages from './messages';

export const t = translator(messages);
export const actionName = actionNamer<Key>(t);
