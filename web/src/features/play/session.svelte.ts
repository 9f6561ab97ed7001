import type { Addressed } from '$generated/types/Addressed';
import type { MatchConfig } from '$generated/types/MatchConfig';
import type { Scene } from '$generated/types/Scene';
import type { Standing } from '$generated/types/Standing';
import type { Target } from '../../lib/input/controls';
import { pollGamepads } from '../../lib/input/gamepad';
import { ENDING_MS, FRAME_MS, FrameClock } from './clock';
import { localAvatar, seatNames } from './names';
import type { Recorder } from './recorder.svelte';
import { randomSeed } from './seed';
import { BoardSource, type FrameView, type SeatLabel } from './boardSource.svelte';
import { cpuWorker } from './cpuWorkers';

/** A game's match in WebAssembly. */
export interface RulesMatch {
  key(seat: number, key: string, down: boolean, ms: number): void;
  step(): void;
  scene(peekMs?: number): string;
  answer(seat: number, answer: Uint8Array): void;
  standing(): string;
  record(): string;
  nextRound(): boolean;
  undo(): boolean;
  redo(): boolean;
  takeUp(): void;
  free(): void;
}

/** What a session needs from a `Recorder`. */
export type RoundKeeper = Pick<Recorder, 'begin' | 'checkTime' | 'keep'>;

export interface SessionSetup {
  game: string;
  createMatch: (config: string, seed: string) => RulesMatch;
  /** Goes on from the end of a record of practice, if a take-over would lose something of it. */
  resumeMatch?: (record: string) => RulesMatch;
  /** This is read again at each restart. */
  config: Pick<MatchConfig<unknown, unknown>, 'mode' | 'seat'> & Record<string, unknown>;
  hasCountdown: boolean;
  /** Without a recorder, no round is saved. */
  recorder?: RoundKeeper;
  /** Returns the name of the person in a seat, if it is not the one in the settings. */
  nameOf?: (seat: number) => string;
  /** Changes what the screen shows about a seat. */
  labelOf?: (seat: number) => Partial<SeatLabel>;
}

/** `ending` shows the final position for a moment. `result` waits for the player. */
export type Phase = 'countdown' | 'playing' | 'paused' | 'ending' | 'result' | 'failed';

const COUNT_FROM = 3;
const COUNT_MS = 550;
/** A trial is retried often, so the countdown of a retry is shorter. */
const RETRY_COUNT_MS = 300;

/** Runs a local match in real time. It keeps time and passes messages on; the rules are in Rust. */
export class LocalSession<View extends FrameView, Event, Stats> extends BoardSource<View, Event> {
  phase: Phase = $state('countdown');
  count = $state(COUNT_FROM);
  standing: Standing<Stats>;
  /** While this is set, the countdown waits. */
  isHeld = $state(false);
  /** When the match began, by the wall clock. This identifies the match among the best scores. */
  began = Date.now();
  /** How many times faster than usual the game runs. */
  speed = $state(1);
  /** Returns the keys that are already down when play starts or resumes. */
  heldKeys: () => Target[] = () => [];

  readonly seats: SeatLabel[] = $derived.by(() => {
    const names = seatNames(this.standing.seats, this.setup.nameOf);
    return this.standing.seats.map(({ level, wins, carried }, seat) => {
      const face = { name: names[seat] ?? '', level, avatar: localAvatar(seat) };
      return { ...face, isOwn: level === null, wins, carried, ...this.setup.labelOf?.(seat) };
    });
  });
  readonly winner = $derived.by(() => this.standing.outcome?.winner);

  #match: RulesMatch;
  #seed: string;
  /**
   * The practice that the last retry replaced. It is dropped once a piece of the new one is undone.
   */
  #previous: { match: RulesMatch; seed: string } | undefined;
  /** The seed of a ranked run, while the server has yet to give it. */
  #awaitedSeed: Promise<string | undefined> | undefined;
  #phaseBegan = 0;
  #countMs = COUNT_MS;
  #pausesNextRound = false;
  #frameRequest = 0;
  readonly #clock = new FrameClock();

  constructor(readonly setup: SessionSetup) {
    super();
    this.#seed = randomSeed();
    this.#match = setup.createMatch(JSON.stringify(setup.config), this.#seed);
    this.standing = $state.raw(this.#readStanding());
    this.standing.seats.forEach(({ level }, seat) => level && cpuWorker(setup.game, seat));
    void this.#deal();
    this.#beginRound();
    this.#frameRequest = requestAnimationFrame(this.#frame);
  }

  override canPlayAgain(): boolean {
    return this.standing.isOver;
  }

  dispose(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.phase = 'paused';
    this.epoch++;
    this.#awaitedSeed = undefined;
    this.#keepUnfinished();
    this.#match.free();
    this.#dropPrevious();
  }

  key({ seat, key }: Target, down: boolean, time: number): void {
    if (this.phase !== 'playing') return;
    this.#catchUp(time);
    this.#match.key(seat, key, down, Math.floor(this.#clock.into(time)));
  }

  pause(): void {
    this.#pausesNextRound = this.phase === 'ending';
    if (this.phase !== 'playing' && this.phase !== 'countdown') return;
    for (const target of this.heldKeys()) this.key(target, false, performance.now());
    this.#enter('paused');
  }

  /** Opens the result now, so that it cannot open later on top of another dialog. */
  skipToResult(): void {
    if (this.phase === 'ending' && this.standing.firstTo === null) this.#enter('result');
  }

  resume(): void {
    if (this.phase === 'paused') this.#countDown();
  }

  /** Starts again, or else goes on with the given `match`. */
  restart({ samePieces, match }: { samePieces: boolean; match?: RulesMatch }): void {
    this.#keepUnfinished();
    if (this.#readStanding().canUndo) {
      this.#dropPrevious();
      this.#previous = { match: this.#match, seed: this.#seed };
    } else {
      this.#match.free();
    }
    if (!samePieces) this.#seed = randomSeed();
    this.#match = match ?? this.setup.createMatch(JSON.stringify(this.setup.config), this.#seed);
    this.began = Date.now();
    if (this.setup.config.mode.kind === 'trial') this.#countMs = RETRY_COUNT_MS;
    void this.#deal();
    this.#beginRound();
  }

  nextRound(): void {
    if (this.#match.nextRound()) this.#beginRound();
  }

  /** Undoes the last piece, or else the retry that has just been made. */
  undo(): boolean {
    if (this.#match.undo()) {
      this.#dropPrevious();
    } else if (this.#previous) {
      this.#match.free();
      ({ match: this.#match, seed: this.#seed } = this.#previous);
      this.#previous = undefined;
      this.#match.takeUp();
    } else {
      return false;
    }
    this.#beginRound();
    return true;
  }

  redo(): void {
    if (this.#match.redo()) this.#beginRound();
  }

  /** Returns the record of the round so far. */
  record(): string {
    return this.#match.record();
  }

  /** Asks for a ranked run's seed during the countdown, and starts the match again on it. */
  async #deal(): Promise<void> {
    const awaited = (this.#awaitedSeed = this.setup.recorder?.begin());
    this.isDealing = awaited !== undefined;
    if (!awaited) return;
    const seed = await awaited;
    if (awaited !== this.#awaitedSeed) return;
    this.isDealing = false;
    if (!seed) return;
    this.#match.free();
    this.#seed = seed;
    this.#match = this.setup.createMatch(JSON.stringify(this.setup.config), seed);
    this.#refresh();
  }

  #keepRound(): void {
    this.setup.recorder?.keep(this.#match.record(), this.#readStanding());
  }

  #keepUnfinished(): void {
    if (!this.#readStanding().outcome) this.#keepRound();
  }

  #dropPrevious(): void {
    this.#previous?.match.free();
    this.#previous = undefined;
  }

  #beginRound(): void {
    this.epoch++;
    this.#countDown();
    this.#refresh();
  }

  #countDown(): void {
    this.count = COUNT_FROM;
    this.#enter(this.setup.hasCountdown ? 'countdown' : 'playing');
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.#phaseBegan = performance.now();
    this.standing = this.#readStanding();
    if (phase !== 'playing') return;
    this.#clock.restart(this.#phaseBegan);
    for (const target of this.heldKeys()) this.key(target, true, this.#phaseBegan);
  }

  readonly #frame = (time: number): void => {
    this.#frameRequest = requestAnimationFrame(this.#frame);
    pollGamepads();
    this.now = time;
    if (this.isHeld && this.phase === 'countdown') this.#phaseBegan = time;
    const elapsed = Math.max(0, time - this.#phaseBegan);
    if (this.phase === 'playing') {
      this.#catchUp(time);
      this.progress = this.views.map(() => this.#clock.into(time) / FRAME_MS);
      this.#refresh();
    } else if (this.phase === 'countdown') {
      const count = COUNT_FROM - Math.floor(elapsed / this.#countMs);
      this.count = this.isDealing ? Math.max(count, 1) : count;
      if (this.count <= 0) this.#enter('playing');
    } else if (this.phase === 'ending' && elapsed > ENDING_MS) {
      if (this.standing.isOver || this.standing.firstTo === null) this.#enter('result');
      else this.nextRound();
      if (this.#pausesNextRound) this.pause();
    }
    this.setup.recorder?.checkTime(this.views[0]?.frame ?? 0);
  };

  #catchUp(time: number): void {
    for (let frames = this.#clock.advance(time) * this.speed; frames > 0; frames--)
      this.#match.step();
  }

  #refresh(): void {
    const scene = this.#readScene();
    this.show(scene);
    for (const question of scene.questions) void this.#ask(question);
    if (scene.events.length > 0) this.standing = this.#readStanding();
    if (scene.hasEnded) {
      this.#enter('ending');
      this.#keepRound();
    }
  }

  async #ask({ seat, body }: Addressed<number[]>): Promise<void> {
    const epoch = this.epoch;
    try {
      const answer = await cpuWorker(this.setup.game, seat).think(Uint8Array.from(body));
      if (epoch === this.epoch) this.#match.answer(seat, answer);
    } catch {
      if (epoch === this.epoch) this.#enter('failed');
    }
  }

  #readScene(): Scene<View, Event> {
    const peekMs = this.phase === 'playing' ? Math.ceil(this.#clock.into(this.now)) : undefined;
    return JSON.parse(this.#match.scene(peekMs));
  }

  #readStanding(): Standing<Stats> {
    return JSON.parse(this.#match.standing());
  }
}
