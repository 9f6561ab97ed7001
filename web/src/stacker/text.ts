import type { Key } from '$generated/types/stacker/Key';
import { translator } from '../i18n/translator';
import { actionNamer } from '../play/actions';
import messages from './messages';

export const t = translator(messages);
export const actionName = actionNamer<Key>(t);
