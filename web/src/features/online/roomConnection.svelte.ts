import type { ClientMessage } from '$generated/types/ClientMessage';
import type { Emote } from '$generated/types/Emote';
import type { RoomRefusal } from '$generated/types/RoomRefusal';
import type { RoomState } from '$generated/types/RoomState';
import type { Scores } from '$generated/types/Scores';
import type { ServerMessage } from '$generated/types/ServerMessage';
import { me } from '../../lib/net/me.svelte';
import { formatRating, t as shared } from '../../lib/i18n';
import { playerNames } from '../play/names';
import { getGame } from '../shell/games';
import { announce } from '../../lib/ui/announce';
import { Connection, gameSocket } from './connection.svelte';
import { knowsEnding, setKnowsEnding } from './knownEnding';
import { challengedSeat, isInMatch } from './seats';
import { describeRatingChange, t } from './text';

const EMOTE_MS = 2500;
const ROOM_IS_GONE = ['restarting', 'interrupted', 'noSuchRoom'];

/**
 * The connection to a room of any game, as a player or a spectator. Seats use the server's numbers.
 */
export class RoomConnection {
  room: RoomState;
  /** Null for a spectator. */
  seat: number | null = $state(null);
  lastMessageAt = 0;
  readonly socket: Connection;
  readonly names = $derived.by(() => playerNames(this.room.seats));
  /** Whether the player is in a running match, according to the last message. */
  readonly isInMatch = $derived.by(() => isInMatch(this.room, this.seat));
  readonly own = $derived.by(() => this.room.seats[this.seat ?? -1] ?? undefined);
  readonly isHost = $derived.by(
    () => this.seat === this.room.chooser && !this.room.isQuick && !this.room.event,
  );
  /** The game of the player's seat, or of the one that they are about to take. */
  readonly game = $derived.by(() => this.#pickedGame ?? this.own?.game ?? this.room.game);
  /** Why the room turned down the last request, until the next one. */
  refusal: { reason: RoomRefusal } | undefined = $state.raw();
  refusals = $state(0);
  /** Whether the player was in a match, and reconnected outside it. */
  hasLostSeat = $state(false);
  /** Whether this page opened after a match of the player's may have ended without them. */
  mayHaveMissedEnding = $state(false);
  /** Whether the room has closed, or is an event's and has been opened anew after a restart. */
  readonly hasLostMatch = $derived.by(
    () => this.#isReopened || ROOM_IS_GONE.includes(this.socket.closed ?? ''),
  );
  /** The record ids of the rounds that the player saw end. */
  readonly seenRounds: string[] = [];

  #pickedGame: string | undefined = $state();
  #isFirstState = true;
  #isReopened = $state(false);
  /** Requests for a seat wait for each other, so that they are sent in order. */
  #entering: Promise<unknown> = Promise.resolve();
  #emotes: (Emote | undefined)[] = $state([]);
  #emoteTimers: ReturnType<typeof setTimeout>[] = [];

  /** `onplay` receives the game's own packets. */
  constructor(room: RoomState, onplay: (message: Uint8Array) => void) {
    this.room = $state.raw(room);
    this.socket = new Connection(gameSocket(room.game, `rooms/${room.code}`), (message) => {
      this.lastMessageAt = performance.now();
      if (message instanceof Uint8Array) onplay(message);
      else this.#onMessage(message);
    });
  }

  /** Marks the player ready. A spectator first takes a free seat, as a guest if not logged in. */
  ready(scores: Scores): Promise<void> {
    return this.#enter(scores, true);
  }

  /** Takes a free seat, or updates the name in the player's own, without being ready. */
  sit(): Promise<void> {
    return this.#enter(null, true);
  }

  /** Marks a seated player ready, or with `null` not ready. */
  sendReady(scores: Scores | null): void {
    void this.#enter(scores, false);
  }

  pickGame(game: string): void {
    this.#pickedGame = game;
    if (this.own) this.sendReady(null);
  }

  send(message: ClientMessage): void {
    this.refusal = undefined;
    this.socket.sendMessage(message);
  }

  leave(): void {
    setKnowsEnding(this.room.code, true);
    this.send({ type: 'leave' });
  }

  emote(emote: Emote): void {
    this.send({ type: 'emote', emote });
  }

  says(seat: number): string | undefined {
    const emote = this.#emotes[seat];
    return emote && t(`emote.${emote}`);
  }

  /** Returns the note under a player's name. */
  noteOf(number: number): string | undefined {
    const seat = this.room.seats[number];
    if (seat?.cpu && !this.room.options.table) return shared('level', { level: seat.cpu });
    if (seat?.isConnected === false && this.room.phase === 'playing') return t('away');
    return seat?.isGuest ? t('guest') : seat?.rating ? formatRating(seat.rating) : undefined;
  }

  /** Says why a seat that is not ready is not. */
  describeUnready(number: number): string {
    if (number === challengedSeat(this.room)) return t('challenged');
    return t(this.room.seats[number]?.isConnected ? 'notReady' : 'away');
  }

  ratingChangeOf(number: number | null): string | undefined {
    const change = this.room.seats[number ?? -1]?.ratingChange ?? null;
    return change === null ? undefined : describeRatingChange(change);
  }

  #enter(scores: Scores | null, sendsName: boolean): Promise<void> {
    const entering = this.#entering.then(async () => {
      const { game } = this;
      const [ui] = await Promise.all([getGame(game).ui?.(), sendsName && me.ensure()]);
      if (this.socket.closed) return;
      // A socket keeps the cookie that it was opened with, so a new guest needs a new socket.
      if (sendsName && this.seat === null) this.socket.open();
      const seat = { game, seatOptions: ui?.default.seat?.() ?? null };
      this.send(scores ? { type: 'ready', scores, ...seat } : { type: 'sit', ...seat });
    });
    this.#entering = entering.catch(() => undefined);
    return entering;
  }

  #onRoom(room: RoomState, seat: number | null): void {
    if (room.game !== this.room.game) return this.socket.end('gameChanged');
    if (this.seat === seat) this.#announceSeatChanges(room);
    if (this.room.phase !== room.phase) this.refusal = undefined;
    if (room.event && this.room.phase !== 'waiting' && room.phase === 'waiting') {
      this.#isReopened = true;
      return this.socket.close();
    }
    // A seat that has played shows the running match or its result.
    const seesMatch = seat !== null && (room.lineup?.seats.includes(seat) ?? false);
    this.hasLostSeat = !seesMatch && (this.hasLostSeat || this.isInMatch);
    if (this.#isFirstState) this.mayHaveMissedEnding = !seesMatch && !knowsEnding(room.code);
    this.#isFirstState = false;
    if (seesMatch) setKnowsEnding(room.code, room.phase === 'over');
    this.room = room;
    this.seat = seat;
    for (const { record } of seesMatch ? room.rounds : []) {
      if (record && !this.seenRounds.includes(record)) this.seenRounds.push(record);
    }
  }

  #announceSeatChanges({ seats }: RoomState): void {
    const old = this.names;
    const now = playerNames(seats);
    for (const [number, seat] of seats.entries()) {
      const before = this.room.seats[number];
      const [wasThere, isThere] = [before, seat].map((one) =>
        Boolean(one && !one.hasLeft && !one.cpu),
      );
      if (wasThere && !isThere) announce(`${old[number]}: ${t('left')}`);
      else if (seat?.ready && !before?.ready) announce(`${now[number]}: ${t('isReady')}`);
      else if (isThere && !wasThere) announce(`${now[number]}: ${t('arrived')}`);
    }
  }

  #onMessage(message: ServerMessage): void {
    if (message.type === 'room') {
      this.#onRoom(message.room, message.seat);
    } else if (message.type === 'refused') {
      this.refusal = { reason: message.reason };
      this.refusals++;
    } else if (message.type === 'emote') {
      const { seat, emote } = message;
      this.#emotes[seat] = emote;
      announce(`${this.names[seat]}: ${this.says(seat)}`);
      clearTimeout(this.#emoteTimers[seat]);
      this.#emoteTimers[seat] = setTimeout(() => (this.#emotes[seat] = undefined), EMOTE_MS);
    }
  }
}
