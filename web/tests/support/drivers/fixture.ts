import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { newFolder } from '../programs';
import { test as base, expect } from '../site';
import type { Launch } from './driver';
import { launchFirefox } from './firefox';
import { tabOf, type Tab } from './tab';
import { launchWebKit } from './webkit';

const LAUNCHERS = { Firefox: launchFirefox, WebKit: launchWebKit };
export const ENGINES = Object.keys(LAUNCHERS);
const CLEAN_UP_MS = 20_000;

/** Starts a proxy that forwards nothing, and returns its port. */
async function refuseRequests({ onError, defer }: Pick<Launch, 'onError' | 'defer'>) {
  const proxy = createServer();
  for (const event of ['request', 'connect']) {
    proxy.on(event, ({ url, socket }) => {
      onError(`a request to the outside: ${url}`);
      socket.destroy();
    });
  }
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  defer(() => proxy.close().closeAllConnections());
  return proxy.address().port;
}

/** Runs a step of cleaning up, but does not let a browser that hangs hold up the later steps. */
function attempt(step: () => unknown) {
  const late = once(AbortSignal.timeout(CLEAN_UP_MS), 'abort');
  return Promise.race([(async () => step())(), late]);
}

/** Gives a test a tab of `engine`, and fails it on any error in a page or request to the outside. */
export const test = base.extend<{ engine: keyof typeof LAUNCHERS; tab: Tab }>({
  engine: ['Firefox', { option: true }],
  tab: async ({ engine, server }, use, info) => {
    const errors: string[] = [];
    const steps: (() => unknown)[] = [];
    const onError = (text: string) => errors.push(text);
    const defer = (step: () => unknown) => steps.unshift(step);
    try {
      const home = newFolder();
      defer(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
      const proxyPort = await refuseRequests({ onError, defer });
      const driver = await LAUNCHERS[engine]({ home, proxyPort, onError, defer });
      defer(async () => {
        if (info.status === info.expectedStatus) return;
        const path = info.outputPath('failure.png');
        writeFileSync(path, await driver.screenshot());
        await info.attach('screenshot', { path });
      });
      await use(tabOf(driver, server.url));
    } finally {
      for (const step of steps) await attempt(step).catch((error) => onError(String(error)));
    }
    expect(errors).toEqual([]);
  },
});
