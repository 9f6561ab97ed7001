import { navigate, route } from '../../lib/router/router.svelte';
import { device, local } from '../../lib/storage/device.svelte';
import { storageKey } from '../../lib/storage/save';
import type { Game } from './games';
import { noteOpened, visits } from './saved';

/** The tutorial's mode in a game's address. */
export const LESSON = 'lesson';

export function lessonHref(game: string): string {
  return `${game}?mode=${LESSON}`;
}

/** Sends someone who opens a game's menu, and has never played that game, to its tutorial. */
export function openGame({ id, tutorial }: Game): void {
  if (!tutorial || visits.opened.includes(id) || route.query.get('mode') === LESSON) return;
  const hasPlayed = local.getItem(storageKey(device.space, tutorial.needlessWith)) !== null;
  if (hasPlayed || route.query.size > 0) noteOpened(id);
  else navigate(lessonHref(id), { replace: true });
}
