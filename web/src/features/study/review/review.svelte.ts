import type { Report } from '$generated/types/study/Report';
import type { Turn } from '$generated/types/study/Turn';
import type { Verdict } from '$generated/types/study/Verdict';
import { firstSeat } from '../../records/seats';
import type { RecordSource } from '../../records/source';
import { route } from '../../../lib/router/router.svelte';
import { ask } from '../calls';
import { judge } from './judge';

/** A turn, and its verdict: undefined until it is judged, and null if it is skipped. */
export class Move {
  verdict: Verdict | null | undefined = $state.raw();

  constructor(readonly turn: Turn) {
    if (turn.decision === null) this.verdict = null;
  }
}

const reviews = new WeakMap<RecordSource, Review>();

/** Judges a record move by move in a worker, starting with the seat that is on show. */
export class Review {
  state: 'reading' | 'judging' | 'stopped' | 'done' | 'failed' = $state('reading');
  seat = $state(0);
  /** The chosen move's index in `own`. */
  index = $state(0);
  /** The index of the step on show, in the better line. */
  step = $state(0);
  reports: Record<number, Report> = $state({});
  all: Move[] = $state.raw([]);

  readonly own = $derived(this.all.filter(({ turn }) => turn.seat === this.seat));
  readonly move = $derived(this.own[this.index]);
  readonly judged = $derived(this.all.filter(({ verdict }) => verdict !== undefined).length);
  readonly report = $derived(this.reports[this.seat]);

  #run = 0;
  #isRead = false;
  #hasChosen = $state(false);

  private constructor(private readonly source: RecordSource) {
    this.seat = firstSeat(source);
    const move = Number.parseInt(route.query.get('move') ?? '');
    if (move > 0) {
      this.index = move - 1;
      this.#hasChosen = true;
    }
  }

  /** The review's address, with the seat and the move once they have been chosen. */
  get href(): string {
    const seat = this.#hasChosen || this.source.whole ? `&seat=${this.recordSeat}` : '';
    return `${route.path}?review${seat}${this.#hasChosen ? `&move=${this.index + 1}` : ''}`;
  }

  /** The seat on show, as the whole record numbers it. */
  get recordSeat(): number {
    return this.source.whole?.seat ?? this.seat;
  }

  /** Returns the record's review, which is kept while a game is taken over from it. */
  static of(source: RecordSource): Review {
    // It needs its own effect root, or its derived values would stop with the page that made it.
    if (!reviews.has(source)) $effect.root(() => void reviews.set(source, new Review(source)));
    return reviews.get(source) as Review;
  }

  choose(index: number, seat = this.seat): void {
    this.seat = seat;
    this.index = Math.max(0, Math.min(index, this.own.length - 1));
    this.step = 0;
    this.#hasChosen = true;
  }

  /** Returns the index of the nearest marked move in that direction. */
  marked(direction: 1 | -1): number | undefined {
    const beyond = [...this.own.entries()].filter(
      ([index, { verdict }]) => verdict?.advice && (index - this.index) * direction > 0,
    );
    return beyond.at(direction > 0 ? 0 : -1)?.[0];
  }

  start(): void {
    const run = ++this.#run;
    this.#judgeAll(() => run === this.#run).catch(
      () => run === this.#run && (this.state = 'failed'),
    );
  }

  stop(): void {
    this.#run++;
    if (this.state !== 'done') this.state = 'stopped';
  }

  async #judgeAll(isWanted: () => boolean): Promise<void> {
    const { game } = this.source.overview;
    if (!this.#isRead) {
      this.state = 'reading';
      const turns = await ask('turns', game, this.source.replay.json());
      if (!isWanted()) return;
      this.all = turns.map((turn) => new Move(turn));
      this.#isRead = true;
      if (this.#hasChosen) this.choose(this.index);
    }
    this.state = 'judging';
    while (isWanted()) {
      const move = [this.move, ...this.own, ...this.all].find(
        (one) => one && one.verdict === undefined,
      );
      if (!move) return void (this.state = 'done');
      move.verdict = await judge(game, move.turn);
      await this.#reportIfComplete(move.turn.seat);
    }
  }

  async #reportIfComplete(seat: number): Promise<void> {
    const verdicts = this.all
      .filter(({ turn }) => turn.seat === seat)
      .map(({ verdict }) => verdict);
    if (verdicts.includes(undefined)) return;
    const report = await ask(
      'report',
      verdicts.map((verdict) => verdict ?? null),
    );
    this.reports[seat] = report;
    // Someone who has not begun to look around is shown their first marked move that mattered.
    const first = report.moments.find((number) => verdicts[number - 1]?.advice);
    if (!this.#hasChosen && seat === this.seat) this.choose((first ?? report.moments[0] ?? 1) - 1);
  }
}
