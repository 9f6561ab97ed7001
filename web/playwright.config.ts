import { defineConfig } from '@playwright/test';

export default defineConfig({
  // Games run in real time, and more at once would slow each other down on a small machine.
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    launchOptions: {
      executablePath: process.env.ASOBIBA_CHROMIUM,
      args: ['--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'],
    },
    // Each page would fetch the whole site. The tests of offline play allow them.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'tests', testDir: 'tests/browser', metadata: { profile: 'debug' } },
    { name: 'bench', testDir: 'tests/bench', metadata: { profile: 'release' }, timeout: 300_000 },
  ],
});
