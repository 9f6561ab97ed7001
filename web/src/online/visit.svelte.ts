import type { Emote } from '$generated/types/Emote';
import type { OnlinePhase } from '$generated/types/OnlinePhase';
import type { OnlineScene } from '$generated/types/OnlineScene';
import type { RoomSeat } from '$generated/types/RoomSeat';
import type { RoomState } from '$generated/types/RoomState';
import type { Scores } from '$generated/types/Scores';
import type { ServerMessage } from '$generated/types/ServerMessage';
import { OnlineClient } from '$generated/wasm/asobiba_wasm_online';
import { me } from '../account/me.svelte';
import { formatRating } from '../i18n';
import { pollGamepads } from '../input/gamepad';
import { shownName } from '../play/names';
import { Show, type FrameView, type SeatLabel } from '../play/show.svelte';
import { Line } from './line.svelte';
import { t } from './text';

const EMOTE_MS = 2500;
/** A socket can die without closing. After this long without news, another is tried. */
const GIVE_UP_MS = 4000;

function seatNote(
  { isGuest, rating, isConnected }: RoomSeat,
  isPlaying: boolean,
): string | undefined {
  if (isPlaying && !isConnected) return t('away');
  return isGuest ? t('guest') : rating ? formatRating(rating) : undefined;
}

/** A stay in a room, as a player or a spectator. As a show, it has the own seat first. */
export class Visit extends Show {
  room: RoomState;
  /** By the server's numbering. Null for a spectator. */
  seat: number | null = $state(null);
  phase: OnlinePhase | undefined = $state.raw();
  roundTrip: number | null = $state(null);
  isCutOff = $state(false);
  readonly line: Line;

  #emotes: (Emote | undefined)[] = $state([]);
  #emoteTimers: ReturnType<typeof setTimeout>[] = [];
  #round = $state(0);
  #heardAt = 0;
  #frameRequest = 0;
  readonly #client: OnlineClient;

  /** The server's seat numbers, as they are shown from left to right. */
  readonly order: (0 | 1)[] = $derived(this.seat === 1 ? [1, 0] : [0, 1]);

  readonly seats: SeatLabel[] = $derived.by(() =>
    this.order.map((number) => {
      const [seat, emote] = [this.room.seats[number], this.#emotes[number]];
      return {
        name: shownName(seat?.name ?? ''),
        level: null,
        isOwn: number === this.seat,
        wins: seat?.wins,
        note: seat ? seatNote(seat, this.room.phase === 'playing') : undefined,
        says: emote && t(`emote.${emote}`),
      };
    }),
  );

  readonly winner = $derived.by(() =>
    this.phase?.kind === 'over' ? this.order[this.phase.winner] : undefined,
  );

  constructor(
    room: RoomState,
    private readonly ownOptions: () => unknown = () => null,
  ) {
    super();
    this.room = $state.raw(room);
    this.#client = new OnlineClient(room.game);
    this.line = new Line(room.game, `rooms/${room.code}`, (message) => this.#hear(message));
    this.#frameRequest = requestAnimationFrame(this.#frame);
  }

  dispose(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.line.close();
    // After the page's controls have let go of their keys.
    queueMicrotask(() => this.#client.free());
  }

  key(key: string, down: boolean, time: number): void {
    this.#client.key(key, down, time);
    this.#flush();
  }

  /** Takes a free seat if need be, as a guest if not logged in. */
  async ready(scores: Scores): Promise<void> {
    await me.ensure();
    // A socket carries the cookie that it was opened with.
    if (this.seat === null) this.line.open();
    this.sayReady(scores);
  }

  sayReady(scores: Scores): void {
    this.line.say({ type: 'ready', scores, seat: this.ownOptions() });
  }

  #hear(message: ServerMessage | Uint8Array): void {
    this.#heardAt = performance.now();
    if (message instanceof Uint8Array) {
      // This also runs the game, which so goes on in a hidden tab.
      this.#client.receive(message, this.#heardAt);
      this.#flush();
      if (document.hidden) this.#client.scene(this.#heardAt);
    } else if (message.type === 'room') {
      [this.room, this.seat] = [message.room, message.seat];
    } else if (message.type === 'emote') {
      const { seat, emote } = message;
      this.#emotes[seat] = emote;
      clearTimeout(this.#emoteTimers[seat]);
      this.#emoteTimers[seat] = setTimeout(() => (this.#emotes[seat] = undefined), EMOTE_MS);
    }
  }

  #flush(): void {
    for (let message; (message = this.#client.takeMessage());) this.line.send(message);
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
    if (scene.isCutOff && this.line.isOpen && time - this.#heardAt > GIVE_UP_MS) {
      this.#heardAt = time;
      this.line.open();
    }
  };
}
