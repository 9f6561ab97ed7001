import type { Match } from '$generated/types/Match';
import type { RecordEntry } from '$generated/types/RecordEntry';
import { api, ApiError } from '../../../lib/net/api';
import { ownRounds } from '../../../lib/net/outbox/outbox.svelte';
import { isLocalId } from '../../../lib/net/outbox/rounds';
import { attempt } from '../../../lib/storage/saved';
import { localMatch } from './local';

/**
 * The ids of the match that this tab opened last, and of its rounds. A private round does not tell a
 * visitor its match, so this is how someone who has the match's link steps through it.
 */
const LAST_OPENED = 'asobiba.match';

export async function fetchMatch(id: string): Promise<Match> {
  const match = isLocalId(id)
    ? localMatch((await ownRounds().all()).filter((round) => round.match?.id === id))
    : await api<Match>(`GET matches/${encodeURIComponent(id)}`);
  if (!match) throw new ApiError('notFound');
  const ids = [id, ...match.rounds.map(({ record }) => record.id)];
  attempt(() => sessionStorage.setItem(LAST_OPENED, ids.join(' ')));
  return match;
}

export function matchIdOf({ id, match }: RecordEntry): string | undefined {
  const [opened, ...rounds] = attempt(() => sessionStorage.getItem(LAST_OPENED))?.split(' ') ?? [];
  return match ?? (rounds.includes(id) ? opened : undefined);
}
