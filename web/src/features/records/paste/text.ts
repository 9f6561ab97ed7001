import { translator, type Catalogue } from '../../../lib/i18n/translator';
import { allGames } from '../../shell/games';
import messages from './messages';

const t = translator<Catalogue>(messages);

/** Says where to paste a link with this id. Returns undefined if no game reads it. */
export function pasteAdviceFor(kind: string): string | undefined {
  return allGames()
    .map((game) => game.pasteAdvice?.[kind]?.())
    .find(Boolean);
}

/** Says what a file or a text is, and what to do with it. Takes a `Foreign` kind or a link's id. */
export function explainForeign(kind: string): string {
  return pasteAdviceFor(kind) ?? t(kind);
}
