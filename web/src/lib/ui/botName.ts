export const BOT_TAG = 'BOT';

/**
 * The tag comes first, so that it stays in sight when a long name is cut off. The space after it is
 * a no-break space, which the server leaves in no one's name.
 */
const PREFIX = `${BOT_TAG}\u00a0`;

/** Returns a bot's name as plain text. `Name` draws its tag. */
export function botName(name: string): string {
  return PREFIX + name;
}

export function isBotName(shown: string): boolean {
  return shown.startsWith(PREFIX);
}

export function withoutBotTag(shown: string): string {
  return shown.replace(PREFIX, '');
}
