import { t } from '../../lib/i18n';
import { COMMANDS } from '../../lib/input/bindings';

/** Names the shared commands, and leaves a game's own keys to the game. */
export function actionNamer<Key extends string>(nameKey: (key: Key) => string) {
  return (action: string): string => {
    const command = COMMANDS.find((known) => known === action);
    return command ? t(command) : nameKey(action as Key);
  };
}
