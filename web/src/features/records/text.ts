import type { RecordEntry } from '$generated/types/RecordEntry';
import { allGames, findGame } from '../shell/games';
import { t as shared } from '../../lib/i18n';
import { translator } from '../../lib/i18n/translator';
import { MODE_KINDS } from '../play/modes';
import messages from './messages';

export const t = translator(messages);

/** Names a game. A party round is named by the games of its seats. */
export function gameTitle(game: string, seats: { game?: string }[]): string {
  const played = allGames().filter(({ id }) => id === game || seats.some((one) => one.game === id));
  return played.map(({ title }) => title()).join(' × ');
}

/**
 * Names a record's mode. An uploader can call a mode anything, so only the server's own rounds get
 * the online modes' names.
 */
export function modeTitle({
  game,
  mode,
  source,
}: Pick<RecordEntry, 'game' | 'mode' | 'source'>): string {
  if (source === 'online') {
    return mode === 'rated' || mode === 'event'
      ? t(`mode.${mode}`)
      : shared(mode === 'quick' ? 'quickMatch' : 'privateRoom');
  }
  const local = MODE_KINDS.find((kind) => kind === mode);
  const trial = Object.entries(findGame(game)?.trials ?? {}).find(([name]) => name === mode);
  const own = findGame(game)?.modeTitle;
  if (own) return own(mode);
  if (local) return shared(`mode.${local}`);
  if (findGame(game)?.isParty) return shared('mode.party');
  if (mode === 'kifu' || mode === 'takeOver') return t(`mode.${mode}`);
  return trial?.[1].title() ?? shared('replay');
}

/** Says who can open a record. */
export function visibilityOf({ isListed, isRanked }: RecordEntry): string {
  return t(isRanked ? 'ranked' : isListed ? 'public' : 'private');
}
