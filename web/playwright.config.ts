import { defineConfig } from '@playwright/test';
import { SHORT_PAUSES, type SiteOptions } from './tests/support/options';

const executablePath = process.env.ASOBIBA_CHROMIUM;
const NETWORK_FLAGS = ['--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'];
/** Without a GPU, Chromium would emulate one, which costs far more than drawing in software. */
const DRAWING_FLAGS = ['--disable-gpu'];

export default defineConfig<SiteOptions>({
  // Online tests mostly wait for the server's clock, so a third worker keeps two cores busy.
  workers: 3,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    // Each page would fetch the whole site. The tests of offline play allow them.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  projects: [
    {
      name: 'tests',
      testDir: 'tests/browser',
      metadata: { profile: 'debug' },
      use: {
        launchOptions: { executablePath, args: [...NETWORK_FLAGS, ...DRAWING_FLAGS] },
        // Drawing is the largest cost of a test. A test of each game calls `allowMotion`.
        contextOptions: { reducedMotion: 'reduce' },
        frameMs: 50,
        hasMusic: false,
        timeouts: SHORT_PAUSES,
      },
    },
    {
      name: 'bench',
      testDir: 'tests/bench',
      metadata: { profile: 'release' },
      timeout: 300_000,
      use: { launchOptions: { executablePath, args: NETWORK_FLAGS } },
    },
  ],
});
