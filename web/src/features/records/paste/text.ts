import type { WithEnglish } from '$generated/types/WithEnglish';
import { asSentence, rulesText } from '../../../lib/i18n/rulesText';
import { allGames } from '../../shell/games';
import { foreignInJapanese } from './messages';

/** Says where to paste a link with this id. Returns undefined if no game reads it. */
export function pasteAdviceFor(kind: string): string | undefined {
  return allGames()
    .map((game) => game.pasteAdvice?.[kind]?.())
    .find(Boolean);
}

/** Says what a file or a text is, and what to do with it. Takes a `Foreign` kind or a link's id. */
export function explainForeign({ value: kind, english }: WithEnglish<string>): string {
  const sentences = english.split(': ').map(asSentence).join(' ');
  return pasteAdviceFor(kind) ?? rulesText(sentences, foreignInJapanese[kind] ?? sentences);
}
