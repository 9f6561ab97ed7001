import { gzip } from 'libdeflate';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import type { Plugin } from 'vite';

const BEST = { brotli: 11, gzip: 12 };
/** A build for tests is never downloaded, so it spends no time on its size. */
const FASTEST = { brotli: 0, gzip: 1 };

/** Writes .br and .gz beside each asset, so that the server never compresses anything. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }) {
      const levels = this.environment.config.mode === 'test' ? FASTEST : BEST;
      const params = { [constants.BROTLI_PARAM_QUALITY]: levels.brotli };
      const compress = async (file: string) => {
        const content = await readFile(file);
        const brotli = promisify(brotliCompress)(content, { params });
        await writeFile(`${file}.gz`, gzip(content, levels.gzip));
        await writeFile(`${file}.br`, await brotli);
      };
      const assets = join(dir, 'assets');
      const names = (await readdir(assets)).filter((name) =>
        /\.(js|json|css|wasm|bin|svg)$/.test(name),
      );
      await Promise.all(names.map((name) => compress(join(assets, name))));
    },
  };
}
