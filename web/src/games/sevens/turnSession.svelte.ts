import type { RoomState } from '$generated/types/RoomState';
import type { View } from '$generated/types/sevens/View';
import type { TurnHostPacket } from '$generated/types/TurnHostPacket';
import type { TurnClientPacket } from '$generated/types/TurnClientPacket';
import { RoomConnection } from '../../features/online/roomConnection.svelte';

import { sevens } from './game';
import type { SeatInfo } from './seatInfo';
import { t } from './text';

type Table = Extract<TurnHostPacket<View>, { type: 'table' }>;

/** A socket can die without closing, so it is reopened if a move gets no answer in this time. */
const GIVE_UP_MS = 4000;
const CLOCK_MS = 200;

/** A player's or spectator's session at an online table. */
export class TurnSession {
  readonly connection: RoomConnection;
  table: Table | undefined = $state.raw();
  /** This stays the same object until the game moves on, so that a choice in progress is kept. */
  view: View | undefined = $state.raw();
  secondsLeft: number | undefined = $state();
  /**
   * Only legal moves are offered, so a move is refused only if the game moved on before it arrived.
   */
  wasRefused = $state(false);

  /** Whether the player's last turn timed out. */
  hasTimedOut = $state(false);

  /** The result of the game on the table, once it has one. */
  readonly round = $derived.by(() =>
    this.connection.room.rounds.find(({ number }) => number === this.table?.round),
  );
  readonly caption = $derived.by(() => {
    const { rounds, goal: games } = this.connection.room;
    const game = Math.min(rounds.length + (this.round ? 0 : 1), games);
    return games > 1 ? t('gameOf', { game, games }) : sevens.title();
  });
  readonly seatInfos: SeatInfo[] = $derived.by(() => {
    const { connection } = this;
    return connection.room.seats.map((seat, number) => ({
      name: connection.names[number] ?? '',
      cpu: seat?.cpu ?? null,
      isBot: seat?.isBot,
      avatar: seat?.avatar,
      note: this.hasStandIn(number) ? t('standIn') : connection.noteOf(number),
      points: connection.room.goal > 1 ? seat?.points : undefined,
      says: connection.says(number),
    }));
  });

  #deadline: number | undefined;
  /** This timer runs while a move awaits its answer. */
  #unanswered: ReturnType<typeof setTimeout> | undefined;
  readonly #clock = setInterval(() => this.#readClock(), CLOCK_MS);

  constructor(room: RoomState) {
    this.connection = new RoomConnection(room, (bytes) =>
      this.#onMessage(JSON.parse(new TextDecoder().decode(bytes))),
    );
  }

  dispose(): void {
    clearInterval(this.#clock);
    clearTimeout(this.#unanswered);
    this.connection.socket.close();
  }

  hasStandIn(seat: number): boolean {
    return this.view?.turn !== null && !!this.table?.standIns.includes(seat);
  }

  play(move: string): void {
    if (!this.table || this.#unanswered) return;
    this.#send({ type: 'move', round: this.table.round, number: this.table.number, move });
    this.#unanswered = setTimeout(() => this.connection.socket.open(), GIVE_UP_MS);
  }

  takeBack(): void {
    this.hasTimedOut = false;
    this.#send({ type: 'back' });
  }

  #send(message: TurnClientPacket<string>): void {
    this.connection.socket.sendBytes(new TextEncoder().encode(JSON.stringify(message)));
  }

  #onMessage(message: TurnHostPacket<View>): void {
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
    const whole = this.connection.room.options.table?.turnSeconds ?? 0;
    this.secondsLeft = left === undefined ? undefined : Math.min(Math.max(left, 0), whole);
  }
}
