import type { OnlinePhase } from '$generated/types/OnlinePhase';
import type { OnlineScene } from '$generated/types/OnlineScene';
import type { RoomState } from '$generated/types/RoomState';
import { OnlineClient } from '$generated/wasm/asobiba_wasm_online';
import { pollGamepads } from '../../lib/input/gamepad';
import { BoardSource, type FrameView, type SeatLabel } from '../play/boardSource.svelte';
import { RoomConnection } from './roomConnection.svelte';

/** A socket can die without closing, so it is reopened after this long without a message. */
const GIVE_UP_MS = 4000;

/** A player's or spectator's session in a real-time room. The player's own board comes first. */
export class RealtimeSession extends BoardSource {
  phase: OnlinePhase | undefined = $state.raw();
  roundTrip: number | null = $state(null);
  isCutOff = $state(false);
  readonly connection: RoomConnection;

  #round = $state(0);
  #frameRequest = 0;
  readonly #client: OnlineClient;

  /** The server's seat numbers, as they are shown from left to right. */
  readonly order: (0 | 1)[] = $derived.by(() => (this.connection.seat === 1 ? [1, 0] : [0, 1]));

  readonly seats: SeatLabel[] = $derived.by(() =>
    this.order.map((number) => {
      const seat = this.connection.room.seats[number];
      return {
        name: this.connection.names[number] ?? '',
        level: null,
        isOwn: number === this.connection.seat,
        wins: seat?.wins,
        note: this.connection.noteOf(number),
        says: this.connection.says(number),
      };
    }),
  );

  readonly winner = $derived.by(() =>
    this.phase?.kind === 'over' ? this.order[this.phase.winner] : undefined,
  );

  constructor(room: RoomState) {
    super();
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
    this.#client.key(key, down, time);
    this.#flush();
  }

  /** Returns the current round's statistics, from left to right. */
  stats(): unknown[] {
    const bySeat: unknown[] = JSON.parse(this.#client.stats());
    return this.order.map((seat) => bySeat[seat]);
  }

  #onMessage(message: Uint8Array): void {
    // Receiving also advances the game, so the game continues in a hidden tab.
    this.#client.receive(message, this.connection.lastMessageAt);
    this.#flush();
    if (document.hidden) this.#client.scene(this.connection.lastMessageAt);
  }

  #flush(): void {
    for (let message; (message = this.#client.takeMessage());)
      this.connection.socket.sendBytes(message);
  }

  readonly #frame = (time: number): void => {
    this.#frameRequest = requestAnimationFrame(this.#frame);
    pollGamepads();
    this.now = time;
    const scene: OnlineScene<FrameView, unknown> | null = JSON.parse(this.#client.scene(time));
    this.#flush();
    if (!scene) return;
    if (scene.round !== this.#round) this.epoch++;
    this.#round = scene.round;
    this.phase = scene.phase;
    this.roundTrip = scene.roundTrip;
    this.isCutOff = scene.isCutOff;
    this.views = this.order.map((seat) => scene.views[seat]);
    this.progress = this.order.map((seat) => scene.progress[seat]);
    for (const { seat, event } of scene.events) this.emit(this.order[seat] ?? seat, event);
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
