import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import { gameIds, loadBuild } from './games.ts';

const GENERATED = join(import.meta.dirname, '../generated');

async function loadRules(id: string): Promise<unknown> {
  const stem = join(GENERATED, `wasm/asobiba_wasm_${id}`);
  const glue = await import(`${pathToFileURL(stem)}.js`);
  glue.initSync({ module: await readFile(`${stem}_bg.wasm`) });
  return glue;
}

/** Records a demo of each game, so that the home page shows them all without fetching any rules. */
export function demos(): Plugin {
  return {
    name: 'demos',
    async buildStart() {
      await mkdir(join(GENERATED, 'demos'), { recursive: true });
      for (const id of gameIds) {
        const { recordDemo } = await loadBuild(id);
        if (!recordDemo) continue;
        const demo = recordDemo(await loadRules(id));
        await writeFile(join(GENERATED, `demos/${id}.json`), JSON.stringify(demo));
      }
    },
  };
}
