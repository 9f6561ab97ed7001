import { isNamed, ownName } from '../../features/play/names';
import type { Seating } from '../../lib/input/controls';
import { MAX_PEOPLE, newSeat, type Seat } from './saved';
import { t } from './text';

export const PADS = [...Array(MAX_PEOPLE).keys()];

export function peopleOf(seats: Seat[]): Seat[] {
  return seats.filter(({ level }) => level === null);
}

export function hasRivals(seats: Seat[]): boolean {
  return seats.some(({ team }) => team === null || team !== seats[0]?.team);
}

export function personName(seats: Seat[], seat: number): string {
  const name = seat === 0 ? ownName() : (seats[seat]?.name ?? '');
  return isNamed(name) ? name : t('player', { number: seat + 1 });
}

/** Returns whether someone other than this person can still take the keyboard. */
export function hasFreeKeys(seats: Seat[], person?: Seat): boolean {
  return peopleOf(seats).filter((other) => other !== person && other.pad === null).length < 2;
}

export function newPerson(seats: Seat[]): Seat {
  const freePad = PADS.find((pad) => peopleOf(seats).every((person) => person.pad !== pad));
  return newSeat({ game: seats[0]?.game, pad: hasFreeKeys(seats) ? null : freePad });
}

/** A new CPU is as strong as the last one, and plays the other game. */
export function newCpu(seats: Seat[]): Seat {
  const last = seats.findLast(({ level }) => level !== null);
  return newSeat({ game: last?.game === 'puyo' ? 'stacker' : 'puyo', level: last?.level ?? 3 });
}

/** Gives a person a gamepad, or the keyboard for null. Whoever had that pad gets their old device. */
export function giveDevice(seats: Seat[], person: Seat, pad: number | null): void {
  const owner = peopleOf(seats).find((other) => pad !== null && other.pad === pad);
  if (owner) owner.pad = person.pad;
  person.pad = pad;
}

/** Returns `undefined` for one person, who has every device. */
export function seatingOf(seats: Seat[]): Seating | undefined {
  if (peopleOf(seats).length === 1) return undefined;
  const usersOf = (device: number | null) =>
    seats.flatMap(({ level, pad }, seat) => (level === null && pad === device ? seat : []));
  const keys = usersOf(null);
  // As in a duel, those at the keyboard may pick up any spare pads.
  const spare = [...keys];
  return { keys, pads: PADS.map((pad) => usersOf(pad)[0] ?? spare.shift()) };
}
