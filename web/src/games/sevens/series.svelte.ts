import type { RoundOfMatch } from '$generated/types/RoundOfMatch';
import type { SeriesConfig } from '$generated/types/SeriesConfig';
import type { SeriesScene } from '$generated/types/SeriesScene';
import type { Rules } from '$generated/types/sevens/Rules';
import type { View } from '$generated/types/sevens/View';
import { SevensSeries } from '$generated/wasm/asobiba_wasm_sevens';
import { ownName, rival } from '../../features/play/names';
import { randomSeed } from '../../features/play/seed';
import { cpuWorker } from '../../features/play/cpuWorkers';
import { localId } from '../../lib/net/outbox/rounds';
import { saveLocalRecord } from '../../features/play/localRecords';
import { attempt } from '../../lib/storage/saved';
import { savedSeries, options, SPEEDS } from './saved';

/** How long the finished table is shown before the result covers it. */
const LAST_LOOK_MS = 1100;
/** How long a replay gives each move. */
const MOVE_FRAMES = 60;

function newSeries(): SevensSeries {
  const { rules, cpus, games } = options;
  const config: SeriesConfig<Rules> = { rules, cpus, games };
  return new SevensSeries(JSON.stringify(config), randomSeed());
}

/** Returns the saved series' scene, or undefined if the series is over or cannot be read. */
export function unfinishedScene(): SeriesScene<View> | undefined {
  const series =
    savedSeries.series &&
    !savedSeries.isOver &&
    attempt(() => SevensSeries.restore(savedSeries.series));
  if (!series) return undefined;
  const scene = JSON.parse(series.scene());
  series.free();
  return scene;
}

/** Describes the saved series after the game that has just ended. A single game is no series. */
function roundOfSeries({ cpus, points, game, games }: SeriesScene<View>): RoundOfMatch | undefined {
  if (games === 1) return undefined;
  const scores = cpus.map((_, seat) => {
    const own = points.map((row) => row[seat] ?? 0);
    const wins = own.filter((beaten) => beaten === cpus.length - 1).length;
    return { seat, wins, points: own.reduce((a, b) => a + b, 0) };
  });
  const id = localId(String(savedSeries.id));
  return { id, scoring: 'points', goal: games, endsMatch: game === games, scores };
}

/** A series against CPUs on this device. It is saved after every move. */
export class LocalSeries {
  scene: SeriesScene<View>;
  /** Increases with each deal. */
  deals = $state(0);
  isSkipping = $state(false);
  /** Set once the last move has been shown. */
  showsResult = $state(false);
  hadDamagedSave = $state(false);
  /** Set if the CPUs' worker could not be loaded. */
  hasFailed = $state(false);
  /** The record id of the last finished game. */
  recordId = $state('');

  #series: SevensSeries;
  #saved = '';

  /** A game that is taken over is not saved, so that it does not replace the saved series. */
  constructor(private readonly takeOver?: () => SevensSeries) {
    this.#series = takeOver?.() ?? this.#restored() ?? newSeries();
    this.recordId = takeOver ? '' : savedSeries.record;
    this.scene = $state.raw(JSON.parse(this.#series.scene()));
  }

  get speed(): number {
    return this.isSkipping ? Infinity : SPEEDS[options.speed];
  }

  /**
   * Waits for the last move's animation, and then plays a CPU's move or shows the result. Call this
   * from an effect. The returned function cancels it.
   */
  proceed(): () => void {
    const { view, number, waitMs } = this.scene;
    const question = this.#series.question();
    const answer = question && cpuWorker('sevens', 0).think(question);
    let isStopped = false;
    const step = async () => {
      this.showsResult = view.turn === null;
      const move = await answer;
      if (!move || isStopped) return;
      this.#series.answer(number, move);
      this.#noteMove();
    };
    answer?.catch(() => (this.hasFailed = true));
    const wait = (waitMs + (view.turn === null ? LAST_LOOK_MS : 0)) / this.speed;
    const timer = setTimeout(() => step().catch(() => (this.hasFailed = true)), wait);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }

  play(move: string): void {
    this.#series.play(this.scene.number, move);
    this.hadDamagedSave = false;
    this.#noteMove();
  }

  /** Deals the series' next game, or starts a new series. */
  dealNext(): void {
    if (this.#series.dealNext(randomSeed())) this.#noteDeal();
    else this.restart();
  }

  restart(): void {
    this.#series.free();
    this.#series = (this.takeOver ?? newSeries)();
    if (!this.takeOver) savedSeries.id = 0;
    this.#noteDeal();
  }

  undo(): void {
    if (this.#series.undo()) this.#noteDeal();
  }

  redo(): void {
    if (this.#series.redo()) this.#noteDeal();
  }

  /** Returns the record of the game so far. */
  record(): string {
    return this.#series.record();
  }

  save(): void {
    if (this.takeOver) return;
    const { view, game, games } = this.scene;
    this.#saved = this.#series.save();
    savedSeries.id ||= Date.now();
    savedSeries.series = this.#saved;
    savedSeries.isOver = view.turn === null && game === games;
  }

  /** Loads the series if another tab has saved a newer one, and returns whether it did. */
  catchUp(): boolean {
    const newer =
      this.takeOver || savedSeries.series === this.#saved ? undefined : this.#restored();
    if (!newer) return false;
    this.#series.free();
    this.#series = newer;
    this.#saved = savedSeries.series;
    this.scene = JSON.parse(newer.scene());
    this.isSkipping = this.showsResult = false;
    this.recordId = savedSeries.record;
    return true;
  }

  #restored(): SevensSeries | undefined {
    try {
      return savedSeries.series ? SevensSeries.restore(savedSeries.series) : undefined;
    } catch {
      this.hadDamagedSave = true;
      return undefined;
    }
  }

  #noteDeal(): void {
    this.isSkipping = this.showsResult = false;
    this.deals++;
    this.#noteMove();
  }

  #noteMove(): void {
    this.scene = JSON.parse(this.#series.scene());
    this.save();
    if (this.scene.view.turn === null) this.#keepRecord();
  }

  #keepRecord(): void {
    const { cpus, points, view, number } = this.scene;
    const seats = cpus.map((cpu, seat) => ({
      name: cpu ? rival(cpu).name : ownName(),
      cpu,
      score: points.at(-1)?.[seat] ?? 0,
    }));
    const places = view.players.map(({ rank }) => (rank ?? 0) + 1);
    const about = {
      game: 'sevens',
      mode: this.takeOver ? 'takeOver' : 'free',
      frames: number * MOVE_FRAMES,
      winner: places.indexOf(1),
      places,
    };
    const match = this.takeOver ? undefined : roundOfSeries(this.scene);
    this.recordId = saveLocalRecord(JSON.parse(this.#series.record()), seats, about, { match });
    if (!this.takeOver) savedSeries.record = this.recordId;
  }
}
