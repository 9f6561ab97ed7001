import type { Emote } from '$generated/types/Emote';
import type { RoomState } from '$generated/types/RoomState';
import type { Scores } from '$generated/types/Scores';
import type { ServerMessage } from '$generated/types/ServerMessage';
import { me } from '../account/me.svelte';
import { formatRating } from '../../lib/i18n';
import { playerNames } from '../play/names';
import { announce } from '../../lib/ui/announce';
import { Line } from './line.svelte';
import { describeRatingChange, t } from './text';

const EMOTE_MS = 2500;

/** Being in a room of any game, as a player or a spectator. Seats go by the server's numbers. */
export class Stay {
  room: RoomState;
  /** Null for a spectator. */
  seat: number | null = $state(null);
  heardAt = 0;
  readonly line: Line;
  readonly names = $derived.by(() => playerNames(this.room.seats));
  /** As far as the last news went, the player is in a running match. */
  readonly isInMatch = $derived.by(() => this.seat !== null && this.room.phase === 'playing');
  /** They were in one, and have come back to find themselves a spectator. */
  hasLostSeat = $state(false);
  /** The ids of the rounds whose ends the player was there for. */
  readonly seenRounds: string[] = [];

  #emotes: (Emote | undefined)[] = $state([]);
  #emoteTimers: ReturnType<typeof setTimeout>[] = [];

  /** `onplay` gets the game's own messages. */
  constructor(
    room: RoomState,
    onplay: (message: Uint8Array) => void,
    private readonly ownOptions: () => unknown = () => null,
  ) {
    this.room = $state.raw(room);
    this.line = new Line(room.game, `rooms/${room.code}`, (message) => {
      this.heardAt = performance.now();
      if (message instanceof Uint8Array) onplay(message);
      else this.#hear(message);
    });
  }

  /** Takes a free seat if need be, as a guest if not logged in. */
  async ready(scores: Scores): Promise<void> {
    await me.ensure();
    // A socket carries the cookie that it was opened with.
    if (this.seat === null) this.line.open();
    this.sayReady(scores);
  }

  sayReady(scores: Scores): void {
    this.line.say({ type: 'ready', scores, seatOptions: this.ownOptions() });
  }

  emote(emote: Emote): void {
    this.line.say({ type: 'emote', emote });
  }

  says(seat: number): string | undefined {
    const emote = this.#emotes[seat];
    return emote && t(`emote.${emote}`);
  }

  /** For under a name. */
  noteOf(number: number): string | undefined {
    const seat = this.room.seats[number];
    if (seat?.isConnected === false && this.room.phase === 'playing') return t('away');
    return seat?.isGuest ? t('guest') : seat?.rating ? formatRating(seat.rating) : undefined;
  }

  ratingChangeOf(number: number | null): string | undefined {
    const change = this.room.seats[number ?? -1]?.ratingChange ?? null;
    return change === null ? undefined : describeRatingChange(change);
  }

  #tellOfSeats({ seats }: RoomState): void {
    const [old, now] = [this.names, playerNames(seats)];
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

  #hear(message: ServerMessage): void {
    if (message.type === 'room') {
      if (this.seat === message.seat) this.#tellOfSeats(message.room);
      this.hasLostSeat = message.seat === null && (this.hasLostSeat || this.isInMatch);
      [this.room, this.seat] = [message.room, message.seat];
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
