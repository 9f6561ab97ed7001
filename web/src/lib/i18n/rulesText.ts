import { bindCounters } from './fill';
import { language } from './translator';

/** Picks the reader's language for a text whose English comes from Rust. */
export function rulesText(english: string, japanese: string): string {
  return language() === 'ja' ? bindCounters(japanese) : english;
}

/** Turns a Rust error's message, which is in lower case and has no full stop, into a sentence. */
export function asSentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1).replaceAll("'", '’')}.`;
}
