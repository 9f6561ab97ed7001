import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { playAllFour } from '../support/allGames';
import { built, newFolder, serve } from '../support/programs';
import { expect, test as base } from '../support/site';

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8' });

function pack(folder: string) {
  return JSON.parse(run(built('x'), 'package', built('asobiba'), folder));
}

/** Each installs the binary into a folder, and returns its path. */
const INSTALLERS: Record<string, (folder: string) => string> = {
  'the archive'(folder) {
    const { archive } = pack(folder);
    run('tar', '-xf', archive, '-C', folder);
    return join(folder, basename(archive, '.tar.gz'), 'asobiba');
  },
  'the Debian package'(folder) {
    const { debian } = pack(folder);
    base.skip(!debian, 'there is no dpkg');
    run('dpkg-deb', '--extract', debian, folder);
    expect(readdirSync(join(folder, 'usr/share/bash-completion/completions'))).toEqual(['asobiba']);
    const unit = readFileSync(join(folder, 'lib/systemd/system/asobiba.service'), 'utf8');
    return join(folder, /ExecStart=(\S+)/.exec(unit)[1]);
  },
  // This needs a release build, so only `./x try-install` runs it.
  ...(process.env.ASOBIBA_INSTALLED && { 'cargo install': () => process.env.ASOBIBA_INSTALLED }),
};

for (const [name, install] of Object.entries(INSTALLERS)) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    server: async ({}, use) => {
      const folder = newFolder();
      const server = await serve({ binary: install(folder) });
      await use(server);
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  });

  test(
    `from ${name}, it serves all four games in an empty folder`,
    { tag: '@slow' },
    async ({ page }) => {
      test.slow();
      await playAllFour(page);
    },
  );
}
