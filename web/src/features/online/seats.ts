import type { RoomSeat } from '$generated/types/RoomSeat';
import type { RoomState } from '$generated/types/RoomState';
import { allGames } from '../shell/games';

export const MAX_SEATS = 16;

export function isTaken(seat: RoomSeat | null | undefined): seat is RoomSeat {
  return Boolean(seat && !seat.hasLeft);
}

export function takenSeats({ seats }: RoomState): number[] {
  return [...seats.keys()].filter((number) => isTaken(seats[number]));
}

export function countPeople({ seats }: RoomState): number {
  return seats.filter((seat) => isTaken(seat) && seat.cpu === null).length;
}

/** Returns whether a seat plays in the running match. Late comers and the queue do not. */
export function isInMatch({ phase, lineup }: RoomState, seat: number | null): boolean {
  return phase === 'playing' && seat !== null && (lineup?.seats.includes(seat) ?? false);
}

/** Returns whether a spectator could sit down now. A table's CPUs give way between its matches. */
export function hasFreeSeat(room: RoomState): boolean {
  if (room.isQuick || room.event) return false;
  if (room.options.table) return room.phase !== 'playing' && countPeople(room) < room.seats.length;
  return room.seats.some((seat, number) => !isTaken(seat) && !isInMatch(room, number));
}

/** Returns the seat that is held for a challenged player who has not answered yet. */
export function challengedSeat(room: RoomState): number | undefined {
  // The challenger has the first seat.
  return room.challenge === 'pending' ? takenSeats(room)[1] : undefined;
}

/** Returns the seats that play the next match. */
export function nextSeats(room: RoomState): number[] {
  return room.options.winnerStays ? room.queue.slice(0, 2) : takenSeats(room);
}

/** Teams count for nothing while the winner stays. */
export function teamOf(room: RoomState, seat: number): number | null {
  return room.options.winnerStays ? null : (room.seats[seat]?.team ?? null);
}

export function hasTwoSides(room: RoomState): boolean {
  return new Set(nextSeats(room).map((seat) => teamOf(room, seat) ?? `seat ${seat}`)).size >= 2;
}

/** Returns the games that a seat may pick, each with its title. */
export function seatGames(): [string, string][] {
  return allGames().flatMap((game) => (game.ui ? [[game.id, game.title()]] : []));
}
