/** Each is also the path of the game's page. The build reads this file, so it imports nothing. */
export const gameIds = ['puyo'] as const;

export type GameId = (typeof gameIds)[number];
