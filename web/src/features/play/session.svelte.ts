import type { Addressed } from '$generated/types/Addressed';
import type { MatchConfig } from '$generated/types/MatchConfig';
import type { Scene } from '$generated/types/Scene';
import type { Standing } from '$generated/types/Standing';
import type { GameId } from '../../app/gameIds';
import type { Target } from '../../lib/input/controls';
import { pollGamepads } from '../../lib/input/gamepad';
import { ENDING_MS, FRAME_MS, FrameClock } from './clock';
import { seatNames } from './names';
import type { Recorder } from './recorder.svelte';
import { randomSeed } from './seed';
import { Show, type FrameView, type SeatLabel } from './show.svelte';
import { thinker } from './thinkers';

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
  takeUp(): void;
  /** The first seat's position or whole round, where the game's players have a notation. */
  notation?(whole: boolean): string;
  free(): void;
}

export interface SessionSetup {
  game: GameId;
  Match: new (config: string, seed: string) => RulesMatch;
  /** It is read again at each restart. */
  config: Pick<MatchConfig<unknown, unknown>, 'mode' | 'seat'> & Record<string, unknown>;
  hasCountdown: boolean;
  /** Without one, no round is kept. */
  recorder?: Recorder;
}

/** `ending` lets the last moment sink in. `result` waits for the player. */
export type Phase = 'countdown' | 'playing' | 'paused' | 'ending' | 'result' | 'failed';

const COUNT_FROM = 3;
const COUNT_MS = 550;
/** A trial is retried again and again, by someone whose hands are ready. */
const RETRY_COUNT_MS = 300;

/** Runs a local match in real time. It keeps time and carries messages; the rules are in Rust. */
export class Session<View extends FrameView, Event, Stats> extends Show<View, Event> {
  phase: Phase = $state('countdown');
  count = $state(COUNT_FROM);
  standing: Standing<Stats>;
  /** When the match began, by the calendar. It names the match among the best scores. */
  began = Date.now();
  /** Tells which keys are already down when play starts or resumes. */
  heldKeys: () => Target[] = () => [];

  readonly seats: SeatLabel[] = $derived.by(() => {
    const names = seatNames(this.standing.seats);
    return this.standing.seats.map(({ level, wins, carried }, seat) => {
      return { name: names[seat] ?? '', level, isOwn: level === null, wins, carried };
    });
  });
  readonly winner = $derived.by(() => this.standing.outcome?.winner);

  #match: RulesMatch;
  #seed: string;
  /** The practice that the last retry replaced, until a piece of the new one is taken back. */
  #putAside: { match: RulesMatch; seed: string } | undefined;
  #phaseBegan = 0;
  #countMs = COUNT_MS;
  #pausesNextRound = false;
  #frameRequest = 0;
  readonly #clock = new FrameClock();

  constructor(readonly setup: SessionSetup) {
    super();
    this.#seed = this.#newSeed();
    this.#match = new setup.Match(JSON.stringify(setup.config), this.#seed);
    this.standing = $state.raw(this.#readStanding());
    this.standing.seats.forEach(({ level }, seat) => level && thinker(setup.game, seat));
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
    this.#keepUnfinished();
    this.#match.free();
    this.#forgetPutAside();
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

  /** Cuts the last moment short, so that the result cannot open later on top of something else. */
  skipToResult(): void {
    if (this.phase === 'ending' && this.standing.firstTo === null) this.#enter('result');
  }

  resume(): void {
    if (this.phase === 'paused') this.#countDown();
  }

  restart({ samePieces }: { samePieces: boolean }): void {
    this.#keepUnfinished();
    if (this.#readStanding().canUndo) {
      this.#forgetPutAside();
      this.#putAside = { match: this.#match, seed: this.#seed };
    } else {
      this.#match.free();
    }
    if (!samePieces) this.#seed = this.#newSeed();
    this.#match = new this.setup.Match(JSON.stringify(this.setup.config), this.#seed);
    this.began = Date.now();
    if (this.setup.config.mode.kind === 'trial') this.#countMs = RETRY_COUNT_MS;
    this.#beginRound();
  }

  nextRound(): void {
    if (this.#match.nextRound()) this.#beginRound();
  }

  /** Takes back the last piece, or else the retry that has just been made. */
  undo(): boolean {
    if (this.#match.undo()) {
      this.#forgetPutAside();
    } else if (this.#putAside) {
      this.#match.free();
      ({ match: this.#match, seed: this.#seed } = this.#putAside);
      this.#putAside = undefined;
      this.#match.takeUp();
    } else {
      return false;
    }
    this.#beginRound();
    return true;
  }

  /** The round so far. */
  record(): string {
    return this.#match.record();
  }

  notation(whole: boolean): string | undefined {
    return this.#match.notation?.(whole);
  }

  #newSeed(): string {
    return this.setup.recorder?.begin() ?? randomSeed();
  }

  #keepRound(): void {
    this.setup.recorder?.keep(this.#match.record(), this.#readStanding());
  }

  #keepUnfinished(): void {
    if (!this.#readStanding().outcome) this.#keepRound();
  }

  #forgetPutAside(): void {
    this.#putAside?.match.free();
    this.#putAside = undefined;
  }

  #beginRound(): void {
    this.epoch++;
    this.#countDown();
    this.#show();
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
    const elapsed = Math.max(0, time - this.#phaseBegan);
    if (this.phase === 'playing') {
      this.#catchUp(time);
      this.progress = this.views.map(() => this.#clock.into(time) / FRAME_MS);
      this.#show();
    } else if (this.phase === 'countdown') {
      this.count = COUNT_FROM - Math.floor(elapsed / this.#countMs);
      if (this.count <= 0) this.#enter('playing');
    } else if (this.phase === 'ending' && elapsed > ENDING_MS) {
      if (this.standing.isOver || this.standing.firstTo === null) this.#enter('result');
      else this.nextRound();
      if (this.#pausesNextRound) this.pause();
    }
  };

  #catchUp(time: number): void {
    for (let frames = this.#clock.advance(time); frames > 0; frames--) this.#match.step();
  }

  #show(): void {
    const scene = this.#readScene();
    this.views = scene.views;
    for (const question of scene.questions) void this.#ask(question);
    for (const { seat, event } of scene.events) this.announce(seat, event);
    if (scene.events.length > 0) this.standing = this.#readStanding();
    if (scene.hasEnded) {
      this.#enter('ending');
      this.#keepRound();
    }
  }

  async #ask({ seat, body }: Addressed<number[]>): Promise<void> {
    const epoch = this.epoch;
    try {
      const answer = await thinker(this.setup.game, seat).think(Uint8Array.from(body));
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
