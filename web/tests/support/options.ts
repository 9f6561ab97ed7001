/** The options that a project in `playwright.config.ts`, or a test, can set. */
export interface SiteOptions {
  /** Flags for `asobiba serve`. */
  serverFlags: string[];
  /** The server's timeouts that differ from their defaults, by their names in `ASOBIBA_TIMEOUTS`. */
  timeouts: Record<string, number>;
  /** The page errors and outside requests that do not fail the test. */
  expectedErrors: RegExp | null;
  /** The time between two animation frames of a page, or null for the display's own rate. */
  frameMs: number | null;
  /** If false, pages lack the `OfflineAudioContext` that music needs, so they spend no time on it. */
  hasMusic: boolean;
  /** Whether the first visit to a game's menu opens its tutorial, as it does for a real player. */
  showsTutorials: boolean;
}

/** Shortens the pauses around an online round, which most tests only wait through. */
export const SHORT_PAUSES = { countdown: 600, between_rounds: 400, tick: 100 };
