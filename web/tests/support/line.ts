import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { test as base } from './site';

/** Puts a TCP relay between the pages and the server, so that a test can cut their connections. */
export const test = base.extend({
  expectedErrors: /Failed to load resource/,
  line: async ({ server }, use) => {
    const sockets = new Set<Socket>();
    let state: 'up' | 'cut' | 'deaf' = 'up';
    const relay = createServer((page) => {
      if (state === 'cut') return page.resetAndDestroy();
      const site = connect(Number(new URL(server.url).port), '127.0.0.1');
      for (const socket of [page, site]) {
        sockets.add(socket);
        socket.on('error', () => undefined).on('close', () => [page.destroy(), site.destroy()]);
      }
      page.pipe(site);
      site.on('data', (bytes) => (state === 'deaf' ? page.destroy() : page.write(bytes)));
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    const line = {
      url: `http://127.0.0.1:${relay.address().port}/`,
      cut() {
        state = 'cut';
        for (const socket of sockets) socket.destroy();
      },
      /** Requests arrive, and their answers are lost. */
      loseAnswers: () => (state = 'deaf'),
      mend: () => (state = 'up'),
    };
    await use(line);
    line.cut();
    relay.close();
  },
  baseURL: ({ line }, use) => use(line.url),
});
