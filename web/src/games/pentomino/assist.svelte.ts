import type { Hint } from '$generated/types/pentomino/Hint';
import { announce } from '../../lib/ui/announce';
import type { Controller } from './controller.svelte';
import { Solver } from './solver';
import { cellNames, pieceName, t } from './text';

const STEP_MS = 420;

/** Gives hints and animates a solution. Any other change to the board stops them. */
export class Assist {
  isBusy = $state(false);
  message: string | undefined = $state();
  marked: number | undefined = $state();

  readonly #solver = new Solver();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The view after this class last changed the board. */
  #view: unknown;

  constructor(private readonly controller: Controller) {}

  dispose(): void {
    clearTimeout(this.#timer);
    this.#solver.dispose();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#solver.cancel();
    this.isBusy = false;
    this.message = undefined;
    this.marked = undefined;
    this.#view = undefined;
  }

  /** Stops if the player has changed the board. Call this from an effect. */
  watch(): void {
    const { view, held } = this.controller;
    if (this.#view && (view !== this.#view || (held && this.isBusy))) this.stop();
  }

  hint(): void {
    this.#ask(({ takeBack: [inTheWay], place: [next] }) => {
      const name = pieceName(this.controller.layout, inTheWay ?? next?.piece ?? 0);
      if (inTheWay === undefined && next) this.controller.place(next);
      this.isBusy = false;
      this.marked = inTheWay ?? next?.piece;
      this.#view = this.controller.view;
      const laid = this.controller.view.placed.find(({ piece }) => piece === this.marked);
      if (laid) announce(t('onCells', { name, cells: cellNames(laid.cells) }));
      this.message = t(inTheWay === undefined ? 'hinted' : 'takeBack', { name });
    });
  }

  solve(): void {
    this.#ask((advice) => this.#perform(advice));
  }

  #perform({ takeBack, place }: Hint): void {
    const inTheWay = takeBack.shift();
    const next = inTheWay === undefined ? place.shift() : undefined;
    if (next) this.controller.place(next);
    else if (inTheWay !== undefined) this.controller.putBack(inTheWay);
    this.isBusy = place.length > 0;
    this.message = undefined;
    this.#view = this.controller.view;
    if (this.isBusy) this.#timer = setTimeout(() => this.#perform({ takeBack, place }), STEP_MS);
  }

  #ask(follow: (advice: Hint) => void): void {
    const { controller } = this;
    this.stop();
    controller.letGo();
    if (!controller.view.isAssisted) controller.act('help');
    this.isBusy = true;
    this.message = t('thinking');
    this.#view = controller.view;
    this.#solver.ask(
      { kind: 'hint', link: controller.layout.link, placed: controller.view.placed },
      ({ advice, hasFailed }) => {
        if (advice) return follow(advice);
        this.isBusy = false;
        this.message = t(hasFailed ? 'solverFailed' : 'unsolvable');
      },
    );
  }
}
