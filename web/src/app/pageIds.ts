/**
 * The paths of the pages other than the games'. `*` stands for any name. The build reads this file,
 * so it imports nothing.
 */
export const pageIds = [
  'records',
  'progress',
  'rankings',
  'players',
  'account',
  'events',
  'e/*',
  'screen/*',
  'admin',
  'study',
  'study/*',
  'r/*',
  'm/*',
  'u/*',
  'room/*',
] as const;

export type PageId = (typeof pageIds)[number];
