import * as v from 'valibot';
import { MAX_WINS_OFFERED } from '../../features/play/modes';
import { persisted } from '../../lib/storage/persisted.svelte';
import { objectWithDefaults, wholeNumber } from '../../lib/storage/saved';
import { MAX_NAME_LENGTH } from '../../lib/storage/settings';
import { rivals } from '../../lib/ui/avatars';

export const [MIN_SEATS, MAX_SEATS, MAX_PEOPLE] = [2, 8, 4];

function orNull(min: number, max: number) {
  return v.fallback(
    v.nullable(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))),
    null,
  );
}

const seatSchema = objectWithDefaults({
  game: v.fallback(v.picklist(['puyo', 'stacker']), 'puyo'),
  /** Null for a person. */
  level: orNull(1, rivals.length),
  /** The name of any person but the first, who has the one in the settings. */
  name: v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), ''),
  /** A person's gamepad, from 0, or null for the keyboard. */
  pad: orNull(0, MAX_PEOPLE - 1),
  team: orNull(0, 3),
  handicap: objectWithDefaults({
    speed: wholeNumber(0, 10, 0),
    attack: wholeNumber(25, 400, 100),
    colours: orNull(3, 5),
    garbage: wholeNumber(0, 6, 0),
  }),
});

export type Seat = v.InferOutput<typeof seatSchema>;

export function newSeat(given: Partial<Seat>): Seat {
  return v.parse(seatSchema, given);
}

function usualSeats(): Seat[] {
  const cpus = (['stacker', 'puyo', 'stacker'] as const).map((game, index) =>
    newSeat({ game, level: index + 2 }),
  );
  return [newSeat({}), ...cpus];
}

/** The first seat is a person's, and each person has a gamepad or at least half a keyboard. */
function isPlayable(seats: Seat[]): boolean {
  const people = seats.filter(({ level }) => level === null);
  const pads = people.flatMap(({ pad }) => pad ?? []);
  return (
    seats[0]?.level === null &&
    people.length <= Math.min(MAX_PEOPLE, pads.length + 2) &&
    new Set(pads).size === pads.length
  );
}

export const options = persisted(
  'party.options',
  objectWithDefaults({
    seats: v.fallback(
      v.pipe(
        v.array(seatSchema),
        v.minLength(MIN_SEATS),
        v.maxLength(MAX_SEATS),
        v.check(isPlayable),
      ),
      usualSeats,
    ),
    firstTo: wholeNumber(1, MAX_WINS_OFFERED, 2),
  }),
);
