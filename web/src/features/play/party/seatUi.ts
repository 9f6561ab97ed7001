import { allGames } from '../../shell/games';
import type { FrameView } from '../boardSource.svelte';
import type { GameUi } from '../gameUi';

declare module '../../shell/games' {
  interface Game {
    /** For a game that a party's seat may pick. */
    seatUi?: () => Promise<{ default: SeatUi }>;
  }
}

/** A part of a small field, which has no effects and moves by whole cells. */
export interface TileLayer<View = FrameView> {
  /** Returns a text that changes only when the layer must be painted again. */
  key: (view: View) => string;
  paint: (context: CanvasRenderingContext2D, cell: number, view: View) => void;
}

/** What a party needs from a seat's game, besides its `GameUi`. */
interface SeatParts<View> {
  /** Returns the rules that the player has chosen on the game's own page. */
  chosenRules: () => unknown;
  /** The columns and rows of a small field. */
  tileSize: [number, number];
  /** A small field's stack and piece. They are painted apart, since the stack seldom changes. */
  tileLayers: TileLayer<View>[];
  /** Returns the rows of garbage that are on their way. */
  waitingRows: (view: View) => number;
}

export type SeatUi = GameUi & SeatParts<FrameView>;

/** Erases a game's types, as `defineGameUi` does. */
export function defineSeatUi<View extends FrameView>(ui: GameUi, parts: SeatParts<View>): SeatUi {
  return { ...ui, ...(parts as unknown as SeatParts<FrameView>) };
}

let loaded: SeatUi[] = [];

/** Loads every game that a seat may pick. The functions below work once it has finished. */
export async function loadSeatUis(): Promise<void> {
  const modules = await Promise.all(allGames().flatMap((game) => game.seatUi?.() ?? []));
  loaded = modules.map((module) => module.default);
}

export function seatUis(): SeatUi[] {
  return loaded;
}

export function seatUi(game: string | undefined): SeatUi {
  const ui = loaded.find((one) => one.game === game);
  if (!ui) throw new Error(`no seat can play ${game}`);
  return ui;
}
