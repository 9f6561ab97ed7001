import type { RoomState } from '$generated/types/RoomState';
import { createContext, type Component } from 'svelte';
import type { Lazy } from '../../lib/ui/lazy';
import type { GameUi } from '../play/gameUi';
import { loadSeatUis, seatUi } from '../play/party/seatUi';
import { getGame, withRules } from '../shell/games';

declare module '../shell/games' {
  interface Game {
    /** The room screen of a game that has no `ui`. */
    room?: Lazy<{ room: RoomState }>;
  }
}

/** The room's page offers a function that loads the room anew, for when its game has changed. */
export const [getReloadRoom, setReloadRoom] = createContext<() => void>();

/** Loads what shows a game's rooms: its parts of the shared screen, or its own screen. */
export async function loadRoomScreen(
  id: string,
): Promise<{ ui?: GameUi; OwnRoom?: Component<{ room: RoomState }> }> {
  const game = getGame(id);
  if (game.room) return { OwnRoom: (await withRules(game, game.room)).default };
  // The online module runs such a game, so the game's own rules are not needed.
  await loadSeatUis();
  return { ui: seatUi(id) };
}
