import type { Emote } from '$generated/types/Emote';
import type { RoomState } from '$generated/types/RoomState';
import type { Scores } from '$generated/types/Scores';
import type { ServerMessage } from '$generated/types/ServerMessage';
import { me } from '../../lib/net/me.svelte';
import { formatRating } from '../../lib/i18n';
import { playerNames } from '../play/names';
import { getGame } from '../shell/games';
import { announce } from '../../lib/ui/announce';
import { Connection } from './connection.svelte';
import { describeRatingChange, t } from './text';

const EMOTE_MS = 2500;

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
  readonly isInMatch = $derived.by(() => this.seat !== null && this.room.phase === 'playing');
  /** Whether the player was in a match, and reconnected as a spectator. */
  hasLostSeat = $state(false);
  /** The record ids of the rounds that the player saw end. */
  readonly seenRounds: string[] = [];

  #emotes: (Emote | undefined)[] = $state([]);
  #emoteTimers: ReturnType<typeof setTimeout>[] = [];

  /** `onplay` receives the game's own packets. */
  constructor(room: RoomState, onplay: (message: Uint8Array) => void) {
    this.room = $state.raw(room);
    this.socket = new Connection(room.game, `rooms/${room.code}`, (message) => {
      this.lastMessageAt = performance.now();
      if (message instanceof Uint8Array) onplay(message);
      else this.#onMessage(message);
    });
  }

  /** Marks the player ready. A spectator first takes a free seat, as a guest if not logged in. */
  async ready(scores: Scores): Promise<void> {
    await me.ensure();
    // A socket keeps the cookie that it was opened with, so a new guest needs a new socket.
    if (this.seat === null) this.socket.open();
    this.sendReady(scores);
  }

  sendReady(scores: Scores): void {
    void Promise.resolve(getGame(this.room.game).ui?.()).then((ui) =>
      this.socket.sendMessage({ type: 'ready', scores, seatOptions: ui?.default.seat?.() ?? null }),
    );
  }

  emote(emote: Emote): void {
    this.socket.sendMessage({ type: 'emote', emote });
  }

  says(seat: number): string | undefined {
    const emote = this.#emotes[seat];
    return emote && t(`emote.${emote}`);
  }

  /** Returns the note under a player's name. */
  noteOf(number: number): string | undefined {
    const seat = this.room.seats[number];
    if (seat?.isConnected === false && this.room.phase === 'playing') return t('away');
    return seat?.isGuest ? t('guest') : seat?.rating ? formatRating(seat.rating) : undefined;
  }

  ratingChangeOf(number: number | null): string | undefined {
    const change = this.room.seats[number ?? -1]?.ratingChange ?? null;
    return change === null ? undefined : describeRatingChange(change);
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
      if (this.seat === message.seat) this.#announceSeatChanges(message.room);
      this.hasLostSeat = message.seat === null && (this.hasLostSeat || this.isInMatch);
      this.room = message.room;
      this.seat = message.seat;
      for (const { record } of this.seat === null ? [] : this.room.rounds) {
        if (record && !this.seenRounds.includes(record)) this.seenRounds.push(record);
      }
    } else if (message.type === 'emote') {
      const { seat, emote } = message;
      this.#emotes[seat] = emote;
      announce(`${this.names[seat]}: ${this.says(seat)}`);
      clearTimeout(this.#emoteTimers[seat]);
      this.#emoteTimers[seat] = setTimeout(() => (this.#emotes[seat] = undefined), EMOTE_MS);
    }
  }
}
