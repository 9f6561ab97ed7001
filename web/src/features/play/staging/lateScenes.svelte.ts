import type { BoardSource } from '../boardSource.svelte';

let loaded: typeof import('./scenes') | undefined = $state.raw();

/** Starts to fetch the scenes. Without them, as when offline, a game goes on unstaged. */
export function loadScenes(): void {
  void import('./scenes').catch(() => undefined).then((scenes) => (loaded ??= scenes));
}

export function lateScenes() {
  return loaded;
}

/**
 * Fetches the scenes at the player's first move, or anyone's for a spectator, so that they do not
 * compete with the game's own download. The returned function cancels this.
 */
export function loadScenesAfterFirstMove(boards: BoardSource): () => void {
  const stop = boards.listen((seat) => {
    if (boards.seats.some(({ isOwn }) => isOwn) && !boards.seats[seat]?.isOwn) return;
    stop();
    loadScenes();
  });
  return stop;
}
