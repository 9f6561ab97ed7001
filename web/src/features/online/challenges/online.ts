import type { OnlinePlayers } from '$generated/types/OnlinePlayers';
import { me } from '../../../lib/net/me.svelte';
import { Polled } from '../../../lib/net/polled.svelte';
import { allGames, type Game } from '../../shell/games';

/** Keeps track of who can be challenged, for as long as the calling component is shown. */
export function watchOnline(): Polled<OnlinePlayers> {
  return new Polled(
    () => {
      // The answer depends on who asks.
      void me.user?.id;
      return 'online';
    },
    { isSilent: true },
  );
}

export function versusGames(): Game[] {
  return allGames().filter((game) => !game.isSolo);
}

/** Returns the games in which someone can be challenged now. A bot plays those that it connected for. */
export function gamesOnline(online: OnlinePlayers | undefined, name: string): Game[] {
  return versusGames().filter(
    ({ id }) =>
      online?.people.includes(name) ||
      online?.bots.some((bot) => bot.name === name && bot.game === id),
  );
}
