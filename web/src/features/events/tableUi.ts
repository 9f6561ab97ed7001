import type { RoomOptions } from '$generated/types/RoomOptions';
import type { RoomState } from '$generated/types/RoomState';
import type { Component } from 'svelte';

/** The rules of a table, with the length of its series and of its turns. */
export type TableChoices = Required<Pick<RoomOptions, 'rules' | 'table'>>;

export interface SpectatorProps {
  room: RoomState;
  /** Called once the room has closed, or has been opened anew. */
  onlost: () => void;
}

/** What events need from a game that is played at tables. */
export interface TableUi {
  /** Returns the rules that the player has chosen on the game's own page. */
  chosenRules: () => unknown;
  /** The numbers of its CPUs. */
  cpus: readonly number[];
  Editor: Component<{ choices: TableChoices; onchange: (change: Partial<TableChoices>) => void }>;
  /** Shows a room's game, without any buttons or dialogs. */
  Spectator: Component<SpectatorProps>;
}

declare module '../shell/games' {
  interface Game {
    tableUi?: () => Promise<{ default: TableUi }>;
  }
}
