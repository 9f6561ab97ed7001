import { test } from '@playwright/test';
import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

/** Resolves a path from the root of the repository. */
export const inRepository = (path: string) => resolve(import.meta.dirname, '../../..', path);

export const TARGET = inRepository(process.env.CARGO_TARGET_DIR ?? 'target');

/** Returns the path of a program that cargo has built. */
export const built = (name: string) => resolve(TARGET, test.info().project.metadata.profile, name);

/** Starts a program, whose output is then read line by line. */
export function start(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const exit = once(child, 'exit');
  return {
    send: (line: string) => child.stdin.write(`${line}\n`),
    nextLine: async (): Promise<string> => (await lines.next()).value,
    endInput: () => child.stdin.end() && exit,
    stop: (signal?: NodeJS.Signals) => child.kill(signal) && exit,
  };
}

export const asobiba = (...args: string[]) => start(built('asobiba'), args);

export const newFolder = () => mkdtempSync(resolve(tmpdir(), 'asobiba-test-'));

interface ServeOptions {
  flags?: string[];
  timeouts?: Record<string, number>;
  binary?: string;
}

/** Starts a server on a free port, in an empty folder that is also its home. */
export async function serve({ flags = [], timeouts = {}, binary }: ServeOptions) {
  const home = newFolder();
  const changes = Object.entries(timeouts).map(([name, value]) => `${name}=${value}`);
  const env = {
    HOME: home,
    ASOBIBA_DRAIN_SECONDS: '0',
    ASOBIBA_LOG_LEVEL: 'warn',
    ASOBIBA_TIMEOUTS: changes.length > 0 ? changes.join() : undefined,
  };
  const listen = (address: string) =>
    start(binary ?? built('asobiba'), ['--listen', address, ...flags], { cwd: home, env });
  let server = listen('127.0.0.1:0');
  const url = /http:\/\/127[\d.]+:\d+\//.exec(await server.nextLine())[0];
  return {
    url,
    /** Stops it, and starts it again with the same address and data. */
    async restart(signal: NodeJS.Signals, meanwhile?: () => Promise<void>) {
      await server.stop(signal);
      await meanwhile?.();
      server = listen(new URL(url).host);
      await server.nextLine();
    },
    /** Reads the banner up to the link for the first admin. */
    async adminLink() {
      for (;;) {
        const line = await server.nextLine();
        if (line.includes('/admin#')) return line;
      }
    },
    async stop(signal?: NodeJS.Signals) {
      await server.stop(signal);
      rmSync(home, { recursive: true, force: true });
    },
  };
}
