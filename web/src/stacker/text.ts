import type { Key } from '$generated/types/stacker/Key';
import { t as shared } from '../i18n';
import { translator } from '../i18n/translator';
import { COMMANDS } from '../input/bindings';
import messages from './messages';

export const t = translator(messages);

export function actionName(action: string): string {
  const command = COMMANDS.find((known) => known === action);
  return command ? shared(command) : t(action as Key);
}
