export const SUITS = ['S', 'H', 'D', 'C'] as const;
export type Suit = (typeof SUITS)[number];
export const RANKS = [...'A23456789TJQK'];
export const JOKER = 'joker';

export function suitOf(card: string): Suit | undefined {
  return SUITS.find((suit) => card.startsWith(suit));
}

/** Returns the rank, from 1 for the ace. */
export function rankOf(card: string): number {
  return RANKS.indexOf(card.charAt(1)) + 1;
}

/** Returns the rank as it is printed in the card's corner. */
export function indexOf(card: string): string {
  return card.charAt(1).replace('T', '10');
}

export function isRed(card: string): boolean {
  return /^[HD]/.test(card);
}

/** Returns the card whose place a move fills, or undefined for a pass. */
export function placeOf(move: string): string | undefined {
  return move === 'pass' ? undefined : move.slice(-2);
}

export function isJokerMove(move: string): boolean {
  return move.startsWith(JOKER);
}

/** Each path is 20 units wide, and is centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0-10C4-5 10-2 10 3c0 5-7 6-9 2l2 5h-6l2-5c-2 4-9 3-9-2 0-5 6-8 10-13z',
  H: 'M0 10C-4 5-10 2-10-4c0-6 8-7 10-1 2-6 10-5 10 1 0 6-6 9-10 14z',
  D: 'M0-10Q3-5 8 0 3 5 0 10-3 5-8 0-3-5 0-10z',
  C: 'M-3-2a4.7 4.7 0 1 1 6 0 4.7 4.7 0 1 1-2 6l2 6h-6l2-6a4.7 4.7 0 1 1-2-6z',
};
