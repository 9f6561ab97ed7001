import type { RoomState } from '$generated/types/RoomState';
import type { View } from '$generated/types/sevens/View';
import type { TurnHostPacket } from '$generated/types/TurnHostPacket';
import type { TurnClientPacket } from '$generated/types/TurnClientPacket';
import { Stay } from '../../features/online/stay.svelte';

type Table = Extract<TurnHostPacket<View>, { type: 'table' }>;

/** A socket can die without closing. With no answer to a move in this time, another is tried. */
const GIVE_UP_MS = 4000;
const CLOCK_MS = 200;

/** A stay at an online table, as a player or a spectator. */
export class Sitting {
  readonly stay: Stay;
  table: Table | undefined = $state.raw();
  /** The same object until the game moves on, so that a choice in progress is kept. */
  view: View | undefined = $state.raw();
  secondsLeft: number | undefined = $state();
  /** Only legal moves are offered, so a refused one was overtaken on its way. */
  wasRefused = $state(false);

  /** The player's last turn ran out. */
  hasTimedOut = $state(false);

  #deadline: number | undefined;
  /** Runs while a move awaits its answer. */
  #unanswered: ReturnType<typeof setTimeout> | undefined;
  readonly #clock = setInterval(() => this.#readClock(), CLOCK_MS);

  constructor(room: RoomState) {
    this.stay = new Stay(room, (bytes) => this.#hear(JSON.parse(new TextDecoder().decode(bytes))));
  }

  dispose(): void {
    clearInterval(this.#clock);
    clearTimeout(this.#unanswered);
    this.stay.line.close();
  }

  play(move: string): void {
    if (!this.table || this.#unanswered) return;
    this.#send({ type: 'move', round: this.table.round, number: this.table.number, move });
    this.#unanswered = setTimeout(() => this.stay.line.open(), GIVE_UP_MS);
  }

  takeBack(): void {
    this.hasTimedOut = false;
    this.#send({ type: 'back' });
  }

  #send(message: TurnClientPacket<string>): void {
    this.stay.line.send(new TextEncoder().encode(JSON.stringify(message)));
  }

  #hear(message: TurnHostPacket<View>): void {
    const hadMoved = this.#unanswered !== undefined;
    clearTimeout(this.#unanswered);
    this.#unanswered = undefined;
    this.wasRefused = message.type === 'refused';
    if (message.type !== 'table') return;
    const wasOwnTurn = this.view?.seat !== null && this.view?.turn === this.view?.seat;
    if (this.table && message.round !== this.table.round) this.hasTimedOut = false;
    else if (wasOwnTurn && message.number - 1 === this.table?.number) this.hasTimedOut = !hadMoved;
    if (JSON.stringify(message.view) !== JSON.stringify(this.view)) this.view = message.view;
    this.table = message;
    this.#deadline = message.msLeft === null ? undefined : performance.now() + message.msLeft;
    this.#readClock();
  }

  #readClock(): void {
    const left = this.#deadline && Math.ceil((this.#deadline - performance.now()) / 1000);
    // The turn's own time begins once the last move has been shown.
    const whole = this.stay.room.options.table?.turnSeconds ?? 0;
    this.secondsLeft = left === undefined ? undefined : Math.min(Math.max(left, 0), whole);
  }
}
