import { translator, type Catalogue } from '../../lib/i18n/translator';
import messages from './messages';

/** Takes a `Foreign` kind, or the id of one of a game's links. */
export const explainForeign: (kind: string) => string = translator<Catalogue>(messages);
