import { expect } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { start } from '../programs';
import { KEYS, PATIENCE_MS, VIEWPORT, type Driver, type Key, type Launch } from './driver';

/** The height of MiniBrowser's toolbar. */
const TOOLBAR = 40;

/** WebKitWebDriver cannot choose a port and name it. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Sends a command of classic WebDriver, and returns its value. */
async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Runs in the page. Classic WebDriver has no events, and cannot run a script before a page loads. */
function keepErrors() {
  const errors = (window.keptErrors = []);
  const { error } = console;
  console.error = (...parts) => {
    errors.push(parts.join(' '));
    error(...parts);
  };
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    errors.push(`${violatedDirective} blocked ${blockedURI}`),
  );
}

/** Starts WebKitGTK's MiniBrowser on a display of its own. */
export async function launchWebKit({ home, proxyPort, onError, defer }: Launch): Promise<Driver> {
  const { width, height } = { ...VIEWPORT, height: VIEWPORT.height + TOOLBAR };
  const screen = ['-screen', '0', `${width}x${height}x24`];
  const display = start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', ...screen]);
  defer(() => display.stop());

  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LANG: 'C.UTF-8',
    DISPLAY: `:${await display.nextLine()}`,
    // Otherwise GTK starts a message bus, which outlives the browser.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    // Sound then goes to GStreamer's silent sink.
    GST_PLUGIN_FEATURE_RANK: 'pulsesink:NONE,pipewiresink:NONE,alsasink:NONE',
    // Without a GPU, WebKit would emulate one, which costs far more than drawing in software.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const port = await freePort();
  const server = start('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env });
  defer(() => server.stop());

  const root = `http://127.0.0.1:${port}`;
  await expect(() => send('GET', `${root}/status`)).toPass({ intervals: [50] });
  const proxy = `127.0.0.1:${proxyPort}`;
  const alwaysMatch = {
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
    'webkitgtk:browserOptions': { args: ['--automation'] },
  };
  const { sessionId } = await send('POST', `${root}/session`, { capabilities: { alwaysMatch } });
  const session = `${root}/session/${sessionId}`;
  defer(() => send('DELETE', session));

  const post = (path: string, body = {}) => send('POST', `${session}/${path}`, body);
  const act = (type: string, actions: object[]) =>
    post('actions', { actions: [{ type, id: type, actions }] });
  const press = (key: Key, ...types: string[]) =>
    act(
      'key',
      types.map((type) => ({ type, value: KEYS[key] })),
    );
  const evaluate: Driver['evaluate'] = (script, ...args) =>
    post('execute/sync', { script: `return (${script})(...arguments)`, args });

  async function reportErrors() {
    for (const text of await evaluate(() => window.keptErrors?.splice(0) ?? [])) onError(text);
  }
  defer(reportErrors);

  async function load(path: string, body?: object) {
    await reportErrors();
    await post(path, body);
    await evaluate(keepErrors);
  }

  await post('window/rect', { width, height });
  return {
    goto: (url) => load('url', { url }),
    reload: () => load('refresh'),
    evaluate,
    keyDown: (key) => press(key, 'keyDown'),
    keyUp: (key) => press(key, 'keyUp'),
    tap: (key) => press(key, 'keyDown', 'keyUp'),
    click: ({ x, y }) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
  };
}
