/** Finds a room code in a link, in a sentence, or in text with spaces or full-width letters. */
export function roomCode(typed: string): string {
  const text = typed.normalize('NFKC').replace(/%2F/gi, '/');
  const linked = /\broom\/([a-z\d]+)/i.exec(text)?.[1];
  // Codes have no I, O, 0 or 1. A word can pass for one, but seldom has a digit or is in capitals.
  const words: string[] = text.match(/(?<![a-z\d])[a-hj-np-z2-9]{6}(?![a-z\d])/gi) ?? [];
  const written =
    words.findLast((word) => /\d/.test(word)) ??
    words.findLast((word) => word === word.toUpperCase()) ??
    words.at(-1);
  return (linked ?? written ?? text.replace(/[^a-z\d]/gi, '')).toUpperCase();
}

/** Finds an event's code in a link, or in text that is nothing else. */
export function eventCode(typed: string): string | undefined {
  const text = typed.normalize('NFKC');
  const linked = /\/(?:e|screen)\/([a-z\d]{8})\b/i.exec(text)?.[1];
  return (linked ?? /^[a-hj-np-z2-9]{8}$/i.exec(text.replace(/[\s-]/g, ''))?.[0])?.toUpperCase();
}
