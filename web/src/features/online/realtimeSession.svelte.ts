import type { OnlinePhase } from '$generated/types/OnlinePhase';
import type { OnlineScene } from '$generated/types/OnlineScene';
import type { RoomState } from '$generated/types/RoomState';
import { OnlineClient } from '$generated/wasm/asobiba_wasm_online';
import { pollGamepads } from '../../lib/input/gamepad';
import { BoardSource, type FrameView, type SeatLabel } from '../play/boardSource.svelte';
import { NO_HANDICAP } from '../play/handicaps';
import { playerNames } from '../play/names';
import { seatUi, type SeatUi } from '../play/party/seatUi';
import type { Sitter } from '../play/party/sitter';
import { RoomConnection } from './roomConnection.svelte';

/** A socket can die without closing, so it is reopened after this long without a message. */
const GIVE_UP_MS = 4000;
/** More small fields than this take turns to be drawn, so that no frame takes long. */
const MAX_SMOOTH_FIELDS = 4;
/** Each of them is then drawn once in this many frames. */
const SMALL_FIELD_FRAMES = 5;

/**
 * A player's or spectator's session in a real-time room. In a duel the player's own board comes
 * first. In a party the boards keep the round's order.
 */
export class RealtimeSession extends BoardSource {
  phase: OnlinePhase | undefined = $state.raw();
  roundTrip: number | null = $state(null);
  isCutOff = $state(false);
  readonly connection: RoomConnection;

  #round = -1;
  /** The player's seat in the round on show. */
  #ownSeat: number | null = $state(null);
  /** The room as it was when the round on show began, and when the last packet came. */
  #atStart: RoomState;
  #atLastPacket: RoomState;
  #frameRequest = 0;
  #frames = 0;
  #client: OnlineClient;
  #clientGame: string;

  readonly isParty = $derived(this.crowd.length > 0);

  /** The round's seats, as they are shown from left to right. */
  readonly #shown = $derived.by(() => {
    if (!this.isParty && this.#ownSeat === 1) return [1, 0];
    return [...(this.#atStart.lineup?.seats ?? [0, 1]).keys()];
  });

  /** The room's seats that play the round, in the same order. */
  readonly order: number[] = $derived.by(() =>
    this.#shown.map((seat) => this.#atStart.lineup?.seats[seat] ?? seat),
  );

  /** The index of the player's own board, or -1 for someone who is not in this round. */
  readonly ownIndex = $derived.by(() => this.#shown.indexOf(this.#ownSeat ?? -1));

  readonly seats: SeatLabel[] = $derived.by(() => {
    const names = playerNames(this.#atStart.seats);
    return this.order.map((number, index) => ({
      name: names[number] ?? '',
      level: this.#atStart.seats[number]?.cpu ?? null,
      isBot: this.#atStart.seats[number]?.isBot,
      avatar: this.#atStart.seats[number]?.avatar,
      isOwn: index === this.ownIndex,
      wins: this.connection.room.seats[number]?.wins,
      note: this.connection.noteOf(number),
      says: this.connection.says(number),
    }));
  });

  readonly sitters: Sitter[] = $derived.by(() =>
    this.order.map((number) => ({
      number: number + 1,
      handicap: this.#atStart.seats[number]?.handicap ?? NO_HANDICAP,
    })),
  );

  /** The game of a duel. In a party it is the player's own, or else the room's. */
  readonly ui: SeatUi = $derived.by(() => {
    const { lineup, game } = this.#atStart;
    const own = this.isParty ? this.games[this.ownIndex] : this.views[0] && lineup?.game;
    return seatUi(own ?? game);
  });

  readonly winner = $derived.by(() => {
    if (this.phase?.kind !== 'over') return undefined;
    return this.phase.winner === null ? null : this.#shown.indexOf(this.phase.winner);
  });

  /** `loadSeatUis` must have finished. */
  constructor(room: RoomState) {
    super();
    this.#atStart = $state.raw(room);
    this.#atLastPacket = room;
    this.#clientGame = room.game;
    this.#client = new OnlineClient(room.game);
    this.connection = new RoomConnection(room, (message) => this.#onMessage(message));
    this.#frameRequest = requestAnimationFrame(this.#frame);
  }

  dispose(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.connection.socket.close();
    // The client is freed after the page's controls have released their keys.
    queueMicrotask(() => this.#client.free());
  }

  key(key: string, down: boolean, time: number): void {
    // A key may have been held since a round of another game.
    if (this.#clientGame !== 'party' && !(key in seatUi(this.#clientGame).bindings().solo)) return;
    this.#client.key(key, down, time);
    this.#flush();
  }

  aim(targeting: string): void {
    this.#client.aim(targeting);
    this.#flush();
  }

  /** Returns the current round's statistics from left to right, each in its own game's form. */
  stats(): unknown[] {
    const bySeat: unknown[] = JSON.parse(this.#client.stats());
    if (!this.isParty) return this.#shown.map((seat) => bySeat[seat]);
    return this.games.map((game, seat) => (bySeat[seat] as Record<string, unknown>)?.[game]);
  }

  #onMessage(message: Uint8Array): void {
    this.#atLastPacket = this.connection.room;
    const game = this.#atLastPacket.lineup?.game ?? this.#clientGame;
    if (game !== this.#clientGame) {
      this.#client.free();
      this.#client = new OnlineClient(game);
      this.#clientGame = game;
      this.#round = -1;
    }
    // Receiving also advances the game, so the game continues in a hidden tab.
    this.#client.receive(message, this.connection.lastMessageAt);
    this.#flush();
    if (document.hidden) this.#sceneText(this.connection.lastMessageAt, []);
  }

  #sceneText(time: number, skipped: number[]): string {
    return this.#client.scene(time, this.#round, Uint8Array.from(skipped));
  }

  #flush(): void {
    for (let message; (message = this.#client.takeMessage());)
      this.connection.socket.sendBytes(message);
  }

  readonly #frame = (time: number): void => {
    this.#frameRequest = requestAnimationFrame(this.#frame);
    pollGamepads();
    this.now = time;
    const turn = this.#frames++ % SMALL_FIELD_FRAMES;
    const waiting = this.smallSeats.filter((_, at) => at % SMALL_FIELD_FRAMES !== turn);
    const skipped = this.smallSeats.length > MAX_SMOOTH_FIELDS ? waiting : [];
    const scene: OnlineScene<FrameView, unknown> | null = JSON.parse(
      this.#sceneText(time, skipped),
    );
    this.#flush();
    if (!scene) return;
    const lineups = [this.#atStart, this.#atLastPacket].map(({ lineup }) => lineup?.seats.join());
    if (scene.round !== this.#round || lineups[0] !== lineups[1]) {
      this.epoch++;
      this.#atStart = this.#atLastPacket;
    }
    this.#round = scene.round;
    this.#ownSeat = scene.seat;
    this.phase = scene.phase;
    this.roundTrip = scene.roundTrip;
    this.isCutOff = scene.isCutOff;
    const isSwapped = scene.crowd.length === 0 && scene.seat === 1;
    if (isSwapped) {
      scene.views.reverse();
      scene.progress.reverse();
      for (const event of scene.events) event.seat = 1 - event.seat;
    }
    this.progress = scene.progress;
    this.show(scene);
    if (
      scene.isCutOff &&
      this.connection.socket.isOpen &&
      time - this.connection.lastMessageAt > GIVE_UP_MS
    ) {
      this.connection.lastMessageAt = time;
      this.connection.socket.open();
    }
  };
}
