import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { KEYS, PATIENCE_MS, VIEWPORT, type Driver, type Launch } from './driver';

/** Puppeteer's own preferences already turn off updates, telemetry and Safe Browsing. */
const QUIET = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  // Firefox knows this address as the one that turns its remote settings off.
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  // A silent device. Without any, an `AudioContext` never runs.
  'media.cubeb.force_mock_context': true,
};

/** Firefox reports the downloads that a navigation cuts short as errors of the page that it leaves. */
const CUT_SHORT =
  /Unable to preload CSS|error loading dynamically imported module|NetworkError|A ServiceWorker intercepted the request/;

const throughProxy = (port: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  // Otherwise Firefox sends its own requests directly once the proxy has refused them.
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
});

function findFirefox() {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, 'firefox-esr'));
  const path = paths.find(existsSync);
  if (!path) throw new Error('firefox-esr is not on the PATH: install it');
  return path;
}

/** Starts a headless Firefox, which Puppeteer drives over WebDriver BiDi. */
export async function launchFirefox({ home, proxyPort, onError, defer }: Launch): Promise<Driver> {
  // Every run of Playwright loads this file, and few need Puppeteer.
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    defaultViewport: VIEWPORT,
    extraPrefsFirefox: { ...QUIET, ...throughProxy(proxyPort) },
    timeout: PATIENCE_MS,
  });
  defer(() => browser.close());

  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  let isLeaving = false;
  const report = (text: string) => (isLeaving && CUT_SHORT.test(text)) || onError(text);
  page.on('pageerror', (error) => report(String(error)));
  page.on('console', (message) => message.type() === 'error' && report(message.text()));

  async function leave(navigate: () => Promise<unknown>) {
    isLeaving = true;
    await navigate();
    isLeaving = false;
  }

  return {
    goto: (url) => leave(() => page.goto(url)),
    reload: () => leave(() => page.reload()),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    keyDown: (key) => page.keyboard.down(KEYS[key]),
    keyUp: (key) => page.keyboard.up(KEYS[key]),
    tap: (key) => page.keyboard.press(KEYS[key]),
    click: ({ x, y }) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}
