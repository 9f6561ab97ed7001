/** The keys that the tests press, with their code points in WebDriver. */
export const KEYS = {
  ArrowLeft: '\uE012',
  ArrowDown: '\uE015',
  Home: '\uE011',
  End: '\uE010',
  Space: ' ',
  KeyF: 'f',
  KeyR: 'r',
  KeyX: 'x',
};
export type Key = keyof typeof KEYS;

export const VIEWPORT = { width: 1100, height: 720 };

/** The longest wait. These browsers play in real time, on a machine that other tests keep busy. */
export const PATIENCE_MS = 60_000;

export interface Point {
  x: number;
  y: number;
}

/** One tab of a browser that Playwright does not drive. Its input events are the browser's own. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs the function in the page. Its arguments and its result cross as JSON. */
  evaluate<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  keyDown(key: Key): Promise<unknown>;
  keyUp(key: Key): Promise<unknown>;
  tap(key: Key): Promise<unknown>;
  /** There is no right click, since WebKitWebDriver never releases that button. */
  click(point: Point): Promise<unknown>;
  /** Returns a PNG. */
  screenshot(): Promise<Buffer>;
}

export interface Launch {
  /** An empty folder for all that the browser writes. */
  home: string;
  /** The loopback port of the proxy for every request that is not for 127.0.0.1. */
  proxyPort: number;
  /** Takes each uncaught error and each error in the console. */
  onError(text: string): void;
  /** Takes a step of cleaning up. The steps run in reverse order, even if the launch fails. */
  defer(step: () => unknown): void;
}
