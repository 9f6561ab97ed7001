import type { Hint } from '$generated/types/pentomino/Hint';
import { announce } from '../../lib/ui/announce';
import type { Bench } from './bench.svelte';
import { Solver } from './solver';
import { cellNames, pieceName, t } from './text';

const STEP_MS = 420;

/** Hints and the animated solution. Any other change to the board ends them. */
export class Helper {
  isBusy = $state(false);
  says: string | undefined = $state();
  marked: number | undefined = $state();

  readonly #solver = new Solver();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The board as this left it. */
  #view: unknown;

  constructor(private readonly bench: Bench) {}

  dispose(): void {
    clearTimeout(this.#timer);
    this.#solver.dispose();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#solver.cancel();
    [this.isBusy, this.says, this.marked, this.#view] = [false, undefined, undefined, undefined];
  }

  /** For an effect. */
  watch(): void {
    const { view, held } = this.bench;
    if (this.#view && (view !== this.#view || (held && this.isBusy))) this.stop();
  }

  hint(): void {
    this.#ask(({ takeBack: [inTheWay], place: [next] }) => {
      const name = pieceName(this.bench.layout, inTheWay ?? next?.piece ?? 0);
      if (inTheWay === undefined && next) this.bench.place(next);
      [this.isBusy, this.marked, this.#view] = [false, inTheWay ?? next?.piece, this.bench.view];
      const laid = this.bench.view.placed.find(({ piece }) => piece === this.marked);
      if (laid) announce(t('onCells', { name, cells: cellNames(laid.cells) }));
      this.says = t(inTheWay === undefined ? 'hinted' : 'takeBack', { name });
    });
  }

  solve(): void {
    this.#ask((advice) => this.#perform(advice));
  }

  #perform({ takeBack, place }: Hint): void {
    const inTheWay = takeBack.shift();
    const next = inTheWay === undefined ? place.shift() : undefined;
    if (next) this.bench.place(next);
    else if (inTheWay !== undefined) this.bench.putBack(inTheWay);
    [this.isBusy, this.says, this.#view] = [place.length > 0, undefined, this.bench.view];
    if (this.isBusy) this.#timer = setTimeout(() => this.#perform({ takeBack, place }), STEP_MS);
  }

  #ask(follow: (advice: Hint) => void): void {
    const { bench } = this;
    this.stop();
    bench.letGo();
    if (!bench.view.isAssisted) bench.act('help');
    [this.isBusy, this.says, this.#view] = [true, t('thinking'), bench.view];
    this.#solver.ask(
      { kind: 'advise', link: bench.layout.link, placed: bench.view.placed },
      ({ advice, hasFailed }) => {
        if (advice) follow(advice);
        else [this.isBusy, this.says] = [false, t(hasFailed ? 'solverFailed' : 'unsolvable')];
      },
    );
  }
}
