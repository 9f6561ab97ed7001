import type { OnlinePhase } from '$generated/types/OnlinePhase';
import type { OnlineScene } from '$generated/types/OnlineScene';
import type { RoomState } from '$generated/types/RoomState';
import { OnlineClient } from '$generated/wasm/asobiba_wasm_online';
import { pollGamepads } from '../../lib/input/gamepad';
import { Show, type FrameView, type SeatLabel } from '../play/show.svelte';
import { Stay } from './stay.svelte';

/** A socket can die without closing. After this long without news, another is tried. */
const GIVE_UP_MS = 4000;

/** A stay in a room for two. As a show, it has the own seat first. */
export class Visit extends Show {
  phase: OnlinePhase | undefined = $state.raw();
  roundTrip: number | null = $state(null);
  isCutOff = $state(false);
  readonly stay: Stay;

  #round = $state(0);
  #frameRequest = 0;
  readonly #client: OnlineClient;

  /** The server's seat numbers, as they are shown from left to right. */
  readonly order: (0 | 1)[] = $derived.by(() => (this.stay.seat === 1 ? [1, 0] : [0, 1]));

  readonly seats: SeatLabel[] = $derived.by(() =>
    this.order.map((number) => {
      const seat = this.stay.room.seats[number];
      return {
        name: this.stay.names[number] ?? '',
        level: null,
        isOwn: number === this.stay.seat,
        wins: seat?.wins,
        note: this.stay.noteOf(number),
        says: this.stay.says(number),
      };
    }),
  );

  readonly winner = $derived.by(() =>
    this.phase?.kind === 'over' ? this.order[this.phase.winner] : undefined,
  );

  constructor(room: RoomState, ownOptions?: () => unknown) {
    super();
    this.#client = new OnlineClient(room.game);
    this.stay = new Stay(room, (message) => this.#hear(message), ownOptions);
    this.#frameRequest = requestAnimationFrame(this.#frame);
  }

  dispose(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.stay.line.close();
    // After the page's controls have let go of their keys.
    queueMicrotask(() => this.#client.free());
  }

  key(key: string, down: boolean, time: number): void {
    this.#client.key(key, down, time);
    this.#flush();
  }

  /** Of the present round, from left to right. */
  stats(): unknown[] {
    const bySeat: unknown[] = JSON.parse(this.#client.stats());
    return this.order.map((seat) => bySeat[seat]);
  }

  #hear(message: Uint8Array): void {
    // This also runs the game, which so goes on in a hidden tab.
    this.#client.receive(message, this.stay.heardAt);
    this.#flush();
    if (document.hidden) this.#client.scene(this.stay.heardAt);
  }

  #flush(): void {
    for (let message; (message = this.#client.takeMessage());) this.stay.line.send(message);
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
    [this.phase, this.roundTrip, this.isCutOff] = [scene.phase, scene.roundTrip, scene.isCutOff];
    this.views = this.order.map((seat) => scene.views[seat]);
    this.progress = this.order.map((seat) => scene.progress[seat]);
    for (const { seat, event } of scene.events) this.announce(this.order[seat] ?? seat, event);
    if (scene.isCutOff && this.stay.line.isOpen && time - this.stay.heardAt > GIVE_UP_MS) {
      this.stay.heardAt = time;
      this.stay.line.open();
    }
  };
}
