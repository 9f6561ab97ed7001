import { navigate } from '../../../lib/router/router.svelte';
import { loadAdapter } from '../adapter';
import { ask } from '../calls';

/** Opens a seat's position at a frame of a record in its game's editor. Rejects if it has none. */
export async function openInEditor(
  game: string,
  record: string,
  frame: number,
  seat: number,
): Promise<void> {
  const { href } = location;
  const [study, position] = await Promise.all([
    loadAdapter(game),
    ask('position', game, record, frame, seat),
  ]);
  if (!study?.editor) throw new Error(`${game} has no editor`);
  if (location.href === href) navigate(study.editor.href(position));
}
