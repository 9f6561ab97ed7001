import type { Handicap } from '../handicaps';

/** What a party's screen shows of a seat, besides its `SeatLabel`. */
export interface Sitter {
  /** The number by which others see it, from 1. */
  number: number;
  handicap: Handicap;
}

/** From this danger on, out of 100, a field is marked. */
export const DANGEROUS = 70;

/** Removes the seat's number that tells equal names apart, for where a badge already shows it. */
export function bareName(name: string, { number }: Sitter): string {
  const prefix = `${number}P `;
  return name.startsWith(prefix) ? name.slice(prefix.length) : name;
}

/** The status of a seat that is about to be removed from the screen. */
export const NO_STATUS = { team: null, target: null, place: null, isOut: false };
