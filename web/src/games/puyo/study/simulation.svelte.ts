import type { Drawing } from '$generated/types/puyo/Drawing';
import type { DiagramMove as Move } from '$generated/types/puyo/DiagramMove';
import type { Placement } from '$generated/types/puyo/Placement';
import { COLUMNS } from '../draw/grid';
import { playSound } from '../sounds';
import { SOLVING_SECONDS } from '../../../features/study/calls';
import { ask, call } from './calls';
import { Draft, painted } from '../../../features/study/editing/draft.svelte';
import { explain, t } from './text';

export const BLANK: Drawing = { rows: [], moves: [], goal: null };
const ROTATIONS = ['up', 'right', 'down', 'left'] as const;
const SPAWN: Placement = { column: 2, rotation: 'up' };
const SCENE_MS = 520;

function unplaced(move: Move): Move {
  return 'pair' in move ? { pair: [move.pair[0], null] } : move;
}

/** A drawing, a place in its timeline, and the pair that is being steered there. */
export class Simulation {
  readonly draft = new Draft(BLANK);
  isPlaying = $state(false);
  aim: Placement = $state.raw(SPAWN);
  isThinking = $state(false);
  #position = $state(0);
  /** The engine's or the solver's message, and the drawing that it is about. */
  #notice: [Drawing, string] | undefined = $state.raw();

  readonly drawing = $derived(this.draft.value);
  readonly timeline = $derived(call('timeline', this.drawing));
  readonly last = $derived(this.timeline.scenes.length - 1);
  readonly position = $derived(Math.min(this.#position, this.last));
  readonly scene = $derived(this.timeline.scenes[this.position]);
  readonly landing = $derived(this.#landingOf(this.aim));
  readonly notice = $derived(this.#notice?.[0] === this.drawing ? this.#notice[1] : undefined);

  seek(position: number): void {
    this.#position = Math.max(0, Math.min(position, this.last));
    this.isPlaying = false;
    const due = this.drawing.moves[this.scene?.made ?? 0];
    this.aim = (due && 'pair' in due && due.pair[1]) || SPAWN;
  }

  /** Schedules the next scene while playing. Returns the cleanup for an effect. */
  run(): (() => void) | undefined {
    if (!this.isPlaying) return undefined;
    const { position, last, scene } = this;
    if (scene?.popping.length)
      playSound(
        { kind: 'burst', link: scene.link, cells: [], points: 0, offset: 0, sent: 0 },
        0,
        true,
      );
    if (position === last) return void this.seek(last);
    const timer = setTimeout(() => (this.#position = position + 1), SCENE_MS);
    return () => clearTimeout(timer);
  }

  change(changes: Partial<Drawing>, continues = false): void {
    this.draft.set({ ...this.drawing, ...changes }, continues);
    this.isPlaying = false;
  }

  paint(spot: [number, number], letter: string, continues: boolean): void {
    this.change({ rows: painted(this.drawing.rows, COLUMNS, spot, letter) }, continues);
    this.seek(0);
  }

  /** Makes the field on show the starting one. */
  keepScene(): void {
    if (this.scene)
      this.change({ rows: this.scene.field, moves: this.drawing.moves.slice(this.scene.made) });
    this.seek(0);
  }

  /** Moves and turns the pair, as far as the walls allow. */
  steer(column: number, quarters = 0): void {
    const rotation = ROTATIONS[(ROTATIONS.indexOf(this.aim.rotation) + quarters) % 4] ?? 'up';
    const tries = [column, column - 1, column + 1].map((at) => ({ column: at, rotation }));
    this.aim = tries.find((aim) => this.#landingOf(aim)) ?? this.aim;
  }

  /** Drops the pair, and forgets the placements of the later ones. */
  drop(): void {
    const made = this.scene?.made ?? 0;
    if (!this.landing) return;
    this.#place(made, [this.aim]);
    playSound({ kind: 'landed' }, 0, true);
    this.seek(this.position + 1);
    this.isPlaying = true;
  }

  async suggest(): Promise<void> {
    const { drawing, position } = this;
    await this.#think(async () => {
      const aim = await ask('suggestPlacement', drawing, this.scene?.made ?? 0);
      if (aim && drawing === this.drawing && position === this.position) this.aim = aim;
      return aim ? undefined : t('noSuggestion');
    });
  }

  async solve(): Promise<void> {
    const { drawing } = this;
    await this.#think(async () => {
      const solution = await ask('solveDrawing', drawing);
      if (solution.kind === 'impossible') return t('noSolution');
      if (solution.kind === 'outOfTime') return t('outOfTime', { seconds: SOLVING_SECONDS });
      if (drawing !== this.drawing) return undefined;
      this.#place(0, solution.moves);
      this.seek(0);
      this.isPlaying = true;
      return undefined;
    });
  }

  async #think(work: () => Promise<string | undefined>): Promise<void> {
    const { drawing } = this;
    this.isThinking = true;
    this.#notice = undefined;
    const notice = await work().catch(explain);
    this.isThinking = false;
    this.#notice = notice ? [drawing, notice] : undefined;
  }

  #place(from: number, placements: Placement[]): void {
    const left = [...placements];
    const place = (move: Move): Move =>
      'pair' in move && left[0] ? { pair: [move.pair[0], left.shift() ?? null] } : unplaced(move);
    this.change({ moves: this.drawing.moves.map((move, at) => (at < from ? move : place(move))) });
  }

  #landingOf({ column, rotation }: Placement) {
    return this.scene?.landings.find(
      ({ placement }) => placement.column === column && placement.rotation === rotation,
    );
  }
}
