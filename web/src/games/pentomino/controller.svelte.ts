import type { Action } from '$generated/types/pentomino/Action';
import type { Gesture } from '$generated/types/pentomino/Gesture';
import type { PlacedPiece } from '$generated/types/pentomino/PlacedPiece';
import type { Layout } from '$generated/types/pentomino/Layout';
import type { Orientation } from '$generated/types/pentomino/Orientation';
import type { Placement } from '$generated/types/pentomino/Placement';
import type { View } from '$generated/types/pentomino/View';
import { orient, type PentominoAttempt } from '$generated/wasm/asobiba_wasm_pentomino';
import { sizeOf, type Cell } from './outline';
import { sounds } from './sounds';

export interface Held {
  piece: number;
  /**
   * `grip` is the index of the held cell, and `at` is that cell's fractional position on the board.
   */
  grip: number;
  at: Cell;
  /**
   * `rest` means that the piece hovers over the board, waiting for keys, buttons or another touch.
   */
  by: 'drag' | 'follow' | 'rest';
}

/** Within this many cells, a place that fits is preferred to a nearer one that does not. */
const SNAP_DISTANCE = 0.72;

/** Applies the player's input to an attempt, and tracks the piece that the player holds. */
export class Controller {
  view: View;
  held: Held | undefined = $state.raw();
  /** The piece that the rotate buttons act on while none is held. */
  selected: number | undefined = $state();
  /** Each piece's orientation. */
  orientations: Orientation[] = $state([]);
  /** Increases each time that a piece is dropped where it does not fit. */
  refusals = $state(0);
  readonly loose: number[];

  /** Where the held piece would go, while it is over the board. */
  readonly aim: { laid: PlacedPiece; fits: boolean } | undefined = $derived.by(() => {
    const { held, view } = this;
    if (!held || !view) return undefined;
    const [row, column] = held.at;
    const near = [Math.floor(row), Math.ceil(row)]
      .flatMap((r) => [Math.floor(column), Math.ceil(column)].map((c): Cell => [r, c]))
      .map((cell) => ({ cell, far: Math.hypot(cell[0] - row, cell[1] - column) }))
      .sort((a, b) => a.far - b.far);
    const aims = near
      .filter(({ far }) => far <= SNAP_DISTANCE)
      .map(({ cell }) => this.#aimAt(held, cell));
    const [rows, columns] = sizeOf(this.layout.board);
    const isOver = row > -1 && column > -1 && row < rows && column < columns;
    return aims.find(({ fits }) => fits) ?? (isOver ? aims[0] : undefined);
  });

  constructor(
    readonly layout: Layout,
    private readonly attempt: PentominoAttempt,
    private readonly millis: () => number = () => 0,
  ) {
    this.view = $state.raw(JSON.parse(attempt.view()));
    this.orientations = layout.pieces.map(() => ({ turn: 0, cycles: 0 }));
    this.loose = [...layout.pieces.keys()].filter(
      (piece) => !layout.fixed.some((one) => one.piece === piece),
    );
    this.#alignWithBoard();
  }

  /** The placements as they would be if the held piece were dropped now. */
  get previewPlacements(): Placement[] {
    const others = this.view.placed.filter(({ piece }) => piece !== this.held?.piece);
    return this.aim?.fits ? [...others, this.aim.laid] : others;
  }

  placeOf(piece: number): PlacedPiece | undefined {
    return this.view.placed.find((laid) => laid.piece === piece);
  }

  pickUp(held: Held): void {
    if (held.piece !== this.held?.piece) {
      this.settle();
      sounds.pickUp();
    }
    this.held = held;
    this.selected = held.piece;
  }

  /** Picks up a piece where it lies on the board, or else at the first free cell. */
  pickUpInPlace(piece: number, grip = this.#middleOf(piece)): void {
    const at = this.placeOf(piece)?.cells[grip] ?? this.freeCells[0] ?? [0, 0];
    this.pickUp({ piece, grip, at, by: 'rest' });
  }

  get freeCells(): Cell[] {
    const taken = [...this.layout.fixed, ...this.view.placed].flatMap(({ cells }) =>
      cells.map(String),
    );
    return this.layout.board.filter((cell) => !taken.includes(String(cell)));
  }

  hold(change: Partial<Held>): void {
    this.held &&= { ...this.held, ...change };
  }

  /**
   * Places the held piece, or returns it to the tray if it is off the board. If it does not fit, it
   * stays held.
   */
  drop(): void {
    const { aim } = this;
    if (!aim) return this.putBack();
    if (aim.fits) return this.place(aim.laid);
    this.refusals++;
    sounds.misfit();
  }

  place({ piece, turn, at }: Placement): void {
    this.act({ place: { piece, turn, at } });
    sounds.place(this.view.placed.length);
  }

  putBack(piece = this.held?.piece): void {
    if (piece === undefined) return;
    this.act({ lift: piece });
    sounds.putBack();
  }

  /** Releases the held piece. If it hovers where it fits, it is placed there. */
  settle(): void {
    if (this.held?.by === 'rest' && this.aim?.fits) this.place(this.aim.laid);
    else this.letGo();
  }

  /** Returns the held piece to where it was picked up. */
  letGo(): void {
    this.held = undefined;
    this.#alignWithBoard();
  }

  turn(gesture: Gesture, piece = this.held?.piece ?? this.selected): void {
    if (piece === undefined) return;
    if (piece !== this.held?.piece && this.placeOf(piece)) this.pickUpInPlace(piece);
    const before = JSON.stringify(this.orientations[piece]);
    this.orientations[piece] = JSON.parse(orient(before, gesture, this.layout.flips));
    this.selected = piece;
    sounds.turn();
  }

  act(act: Action): void {
    if (act === 'undo' && this.held) return this.letGo();
    if (this.attempt.act(this.millis(), JSON.stringify(act)))
      this.view = JSON.parse(this.attempt.view());
    if (act !== 'help') this.letGo();
  }

  #aimAt({ piece, grip }: Held, [row, column]: Cell) {
    const turn = this.orientations[piece]?.turn ?? 0;
    const [laid, fits]: [PlacedPiece, boolean] = JSON.parse(
      this.attempt.aim(piece, turn, grip, row, column),
    );
    return { laid, fits };
  }

  #alignWithBoard(): void {
    for (const { piece, turn } of this.view.placed) {
      if (this.orientations[piece]?.turn !== turn) this.orientations[piece] = { turn, cycles: 0 };
    }
  }

  #middleOf(piece: number): number {
    const cells = this.layout.pieces[piece]?.cells ?? [];
    const [height, width] = sizeOf(cells);
    const far = cells.map(([row, column]) =>
      Math.hypot(row + 0.5 - height / 2, column + 0.5 - width / 2),
    );
    return far.indexOf(Math.min(...far));
  }
}
