import { t } from '../../lib/i18n';
import { COMMANDS } from '../../lib/input/bindings';

/** Returns a function that names the shared commands, and calls `nameKey` for a game's own keys. */
export function actionNamer<Key extends string>(nameKey: (key: Key) => string) {
  return (action: string): string => {
    const command = COMMANDS.find((known) => known === action);
    return command ? t(command) : nameKey(action as Key);
  };
}
