import { gameIds, type GameId } from '../../app/gameIds';

/** The game that the visitor was at last, which settings and rankings open on. */
export const lastGame: { id: GameId } = { id: gameIds[0] };
