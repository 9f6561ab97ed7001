/** Each is also the path of the game's page. The build reads this file, so it imports nothing. */
export const gameIds = ['puyo', 'stacker', 'sevens', 'pentomino'] as const;

export type GameId = (typeof gameIds)[number];

/** The paths of the other pages. `*` stands for a name. */
export const pageIds = [
  'records',
  'rankings',
  'account',
  'study',
  'study/*',
  'r/*',
  'u/*',
  'room/*',
] as const;

export type PageId = (typeof pageIds)[number];
