import type { Rules } from '$generated/types/sevens/Rules';
import type { View } from '$generated/types/sevens/View';
import { language, translator } from '../../lib/i18n/translator';
import { indexOf, placeOf, suitOf } from './cards';
import messages from './messages';

export const t = translator(messages);

export const STYLES = [1, 2, 3, 7, 8, 9] as const;
const NAMED_RANKS = ['A', 'J', 'Q', 'K'] as const;

/** Returns the description of a CPU's style, and what that CPU says when it passes. */
export function styleOf(cpu: number): { title: string; about: string; pass: string } {
  const key = `style.${STYLES.find((known) => known === cpu) ?? 1}` as const;
  return { title: t(key), about: t(`${key}.about`), pass: t(`${key}.pass`) };
}

export function rankName(card: string): string {
  const named = NAMED_RANKS.find((letter) => letter === indexOf(card));
  return named ? t(`rank.${named}`) : indexOf(card);
}

export function cardName(card: string): string {
  const suit = suitOf(card);
  return suit ? t('card', { rank: rankName(card), suit: t(`suit.${suit}`) }) : t('joker');
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(language(), { style: 'narrow' }).format(items);
}

/** `rank` counts from 0. */
export function placeName(rank: number): string {
  return t(`place.${([1, 2, 3] as const)[rank] ?? 'more'}`, { place: rank + 1 });
}

export function jokerRule({ joker, jokerLeaves }: Rules): 'none' | 'handed' | 'leaves' {
  return !joker ? 'none' : jokerLeaves ? 'leaves' : 'handed';
}

export function describeRules(rules: Rules): string {
  const parts = [
    t('summary.rules', { seats: rules.seats, passes: rules.passes }),
    t('summary.joker', { rule: t(`joker.${jokerRule(rules)}`) }),
    rules.jokerFouls && t('fouls'),
    rules.link !== 'none' && t('summary.link', { rule: t(`link.${rules.link}`) }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Returns whether entry `at` is the last in the history that involves the seat. */
function isLastOf({ history }: View, seat: number, at: number): boolean {
  return history.findLastIndex((entry) => [entry.seat, entry.holder].includes(seat)) === at;
}

/** Returns the seats that laid their last card in entry `at` of the history. */
export function finishers(view: View, at: number): number[] {
  return [...view.players.entries()]
    .filter(([, { status, cards }]) => status === 'finished' && cards === 0)
    .map(([seat]) => seat)
    .filter((seat) => isLastOf(view, seat, at));
}

/** Describes one entry of the history. `names` is indexed by seat. */
export function describeMove(view: View, at: number, names: string[]): string {
  const entry = view.history[at];
  if (!entry) return t('log.dealt');
  const place = placeOf(entry.move);
  const values = {
    name: names[entry.seat] ?? '',
    card: cardName(place ?? ''),
    holder: names[entry.holder ?? -1] ?? '',
  };
  const joker = view.rules.jokerLeaves ? 'jokerLeaves' : 'joker';
  const kind = entry.laid ? 'out' : !place ? 'pass' : entry.holder === undefined ? 'card' : joker;
  const isFoul =
    !entry.laid && isLastOf(view, entry.seat, at) && view.players[entry.seat]?.status === 'out';
  const ranks = finishers(view, at).map((seat) =>
    t('log.ranked', { name: names[seat] ?? '', place: placeName(view.players[seat]?.rank ?? 0) }),
  );
  return [t(`log.${kind}`, values), ...(isFoul ? [t('log.foul', values)] : []), ...ranks].join(' ');
}
