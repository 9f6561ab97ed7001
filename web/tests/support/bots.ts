import type { Page } from '@playwright/test';
import { built, start } from './programs';
import { test as base } from './site';

/** Makes a bot for the page's registered player through the API, and returns its token. */
export async function makeBot(owner: Page, name: string): Promise<string> {
  return (await (await owner.request.post('api/v1/me/bots', { data: { name } })).json()).token;
}

type Bridge = ReturnType<typeof start>;

interface Fixtures {
  /** Runs a command as the site shows it. Any further words go to the bot's program. */
  runCommand: (command: string, ...more: string[]) => Bridge;
  /** Connects a weak built-in bot of Puyo. `flags` go to the bridge. */
  connect: (token: string, ...flags: string[]) => Bridge;
}

/** Adds the bridges of bots, which are stopped after the test. */
export const test = base.extend<Fixtures>({
  runCommand: async ({ server }, use) => {
    // The bridges stop before their server does.
    void server;
    const bridges: Bridge[] = [];
    await use((command, ...more) => {
      const words = command.split(' ').map((word) => (word === 'asobiba' ? built(word) : word));
      const [[name, token], program, args] = [words[0].split('='), words[1], words.slice(2)];
      bridges.push(start(program, [...args, ...more], { env: { [name]: token } }));
      return bridges.at(-1);
    });
    for (const bridge of bridges) await bridge.stop('SIGINT');
  },
  connect: ({ server, runCommand }, use) =>
    use((token, ...flags) => {
      const bridge = ['asobiba bot connect', server.url, '--game puyo', ...flags].join(' ');
      return runCommand(`ASOBIBA_TOKEN=${token} ${bridge} -- asobiba puyo bot --level 1`);
    }),
});
