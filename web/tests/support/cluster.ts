import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { built, inRepository, newFolder, serve, start } from './programs';
import { expect, LAN_NAME, test } from './site';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isOpen(port: number) {
  const socket = connect(port, '127.0.0.1');
  const answer = once(socket, 'connect').then(Boolean, () => false);
  return answer.finally(() => socket.destroy());
}

/** Returns the shipped configuration, changed so that a cookie says which node to try first. Without one, it is the first. */
function nginxConfiguration(folder: string, [port, plainPort]: number[], nodes: string[]) {
  const upstreams = [nodes, nodes.toReversed()].map(
    ([first, other], number) =>
      `upstream node${number} { server ${first}; server ${other} backup; }`,
  );
  const site = readFileSync(inRepository('packaging/nginx.conf'), 'utf8')
    .replace(
      /upstream asobiba {[^}]*}/,
      [...upstreams, `upstream node { server ${nodes[0]}; }`].join('\n'),
    )
    .replaceAll('http://asobiba', 'http://node$cookie_node')
    .replace('listen 80', `listen 127.0.0.1:${plainPort}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/letsencrypt/live/example.org', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  return `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log ${folder}/access; ${scratch.join(' ')} ${site} }`;
}

/** Starts two nodes on PostgreSQL and NATS, behind nginx with TLS and under a path. */
async function startCluster(timeouts: Record<string, number>) {
  const services = start(built('x'), ['services']);
  const { database, nats, nginx, openssl } = JSON.parse(await services.nextLine());
  const [folder, port, plainPort] = [newFolder(), await freePort(), await freePort()];
  const url = `https://${LAN_NAME}:${port}/games/`;
  const flags = ['--database', database, '--nats', nats, '--public-url', url];
  const startNode = () => serve({ flags, timeouts });
  const nodes = await Promise.all([startNode(), startNode()]);

  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj';
  const extensions = '-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE';
  execFileSync(openssl, `${request} /CN=${LAN_NAME} ${extensions}`.split(' '), {
    cwd: folder,
    stdio: 'pipe',
  });
  const hosts = nodes.map((node) => new URL(node.url).host);
  writeFileSync(join(folder, 'nginx.conf'), nginxConfiguration(folder, [port, plainPort], hosts));
  const proxy = start(nginx, ['-e', join(folder, 'errors'), '-c', join(folder, 'nginx.conf')]);
  await expect.poll(() => isOpen(port)).toBe(true);

  return {
    url,
    plainUrl: `http://127.0.0.1:${plainPort}/games/`,
    /** For a program, which does not know the browser's name for this machine. */
    loopbackUrl: `https://127.0.0.1:${port}/games/`,
    certificate: join(folder, 'fullchain.pem'),
    nodes,
    logs: () =>
      ['access', 'errors']
        .map((log) => readFileSync(join(folder, log), { encoding: 'utf8', flag: 'a+' }))
        .join(''),
    async stopDatabase() {
      services.send('stop the database');
      await services.nextLine();
    },
    sendTo: (page: Page, node: number) =>
      page.context().addCookies([{ name: 'node', value: String(node), url }]),
    async stop() {
      await Promise.all([proxy, ...nodes].map((one) => one.stop()));
      await services.endInput();
      rmSync(folder, { recursive: true });
    },
  };
}

/** A test on a cluster. Its `pair` is two visitors, one on each node. */
export const clusterTest = test.extend({
  cluster: async ({ timeouts }, use) => {
    const cluster = await startCluster(timeouts);
    await use(cluster);
    await cluster.stop();
  },
  baseURL: ({ cluster }, use) => use(cluster.url),
  ignoreHTTPSErrors: true,
  pair: async ({ cluster, newVisitor }, use) => {
    const pages = [await newVisitor(), await newVisitor()];
    for (const [node, page] of pages.entries()) await cluster.sendTo(page, node);
    await use(pages);
  },
});
