import { DAY_MS } from '../shell/days';
import type { ManagedUser } from '$generated/types/ManagedUser';
import type { PlayerRef } from '$generated/types/PlayerRef';
import { findGame } from '../shell/games';
import { t } from './text';

export type Task = 'rename' | 'ban' | 'unban' | 'password' | 'token' | 'grant' | 'revoke';

/** The user whose dialog is open, by id or by where they were met, and the task to begin with. */
export interface Selection {
  who: number | PlayerRef;
  task?: Task;
}

/** The id tells guests of the same name apart, and is what the command line takes. */
export function describeUser(user: ManagedUser): string {
  return [
    `#${user.id}`,
    t(user.isAdmin ? 'isAdmin' : user.isGuest ? 'isGuest' : user.isBot ? 'isBot' : 'isAccount'),
    user.isBanned && t('isBanned'),
    !user.isBanned &&
      (user.room ? t('inRoom', { code: user.room }) : user.isOnline && t('isOnline')),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Returns a leaderboard's title, and whether it ranks by time. */
export function describeBoard(id: string, trial: string): { title: string; isRace?: boolean } {
  const [name = '', day] = trial.split(/-(?=\d+$)/);
  const game = findGame(id);
  const board = game?.trials?.[name];
  const date = day && new Date(Number(day) * DAY_MS).toISOString().slice(0, 10);
  const parts = [game?.title() ?? id, board?.title() ?? name, date];
  return { title: parts.filter(Boolean).join(' · '), isRace: board?.isRace };
}
