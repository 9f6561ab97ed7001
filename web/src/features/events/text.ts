import type { EventHead } from '$generated/types/EventHead';
import type { EventPairing } from '$generated/types/EventPairing';
import { t as shared } from '../../lib/i18n';
import { translator } from '../../lib/i18n/translator';
import { getGame } from '../shell/games';
import messages from './messages';

export const t = translator(messages);

export function raceTitle(game: string, trial: string): string {
  const size = (['small', 'medium', 'large'] as const).find((known) => known === trial);
  return size ? t(`puzzle.${size}`) : (getGame(game).trials?.[trial]?.title() ?? trial);
}

/** Says what is played, such as "Puyo · Swiss · First to 2". */
export function describeEvent({ game, format, trial, firstTo, minutes }: EventHead): string {
  return [
    getGame(game).title(),
    t(`format.${format}`),
    trial && raceTitle(game, trial),
    format === 'arena' && t('minutes', { count: minutes ?? 0 }),
    (firstTo ?? 1) > 1 && shared('firstTo', { wins: firstTo ?? 1 }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function roundTitle({ format, rounds, table }: EventHead, round: number): string {
  const left = format === 'knockout' && rounds ? rounds - round : -1;
  if (left === 0) return t('final');
  if (left === 1) return t('semiFinals');
  if (left === 2 && !table) return t('quarterFinals');
  if (format === 'arena' || rounds === 1) return t(`format.${format}`);
  return rounds ? t('roundOf', { round, rounds }) : t('round', { round });
}

export function pairingTitle(head: EventHead, pairing: EventPairing): string {
  return pairing.isForThirdPlace ? t('thirdPlace') : roundTitle(head, pairing.round);
}
