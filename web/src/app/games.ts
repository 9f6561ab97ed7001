import type { Game } from '../features/shell/games';
import { party } from '../games/party/game';
import { pentomino } from '../games/pentomino/game';
import { puyo } from '../games/puyo/game';
import { sevens } from '../games/sevens/game';
import { stacker } from '../games/stacker/game';

/** The site's games, in the order of the home page. */
export const games: Game[] = [puyo, stacker, sevens, pentomino, party];
