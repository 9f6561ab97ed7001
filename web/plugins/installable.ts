import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import type { Build } from '../src/lib/net/offline/build.ts';
import { pagePaths } from './games.ts';

const WEB = join(import.meta.dirname, '..');
const PAPER = '#fdf3df';
const ICON_SIZES = [192, 512];

/** Draws the icons with a margin, since a phone may crop them to a circle. */
async function drawIcons() {
  await initWasm(readFile(join(WEB, 'node_modules/@resvg/resvg-wasm/index_bg.wasm')));
  const logo = await readFile(join(WEB, 'src/lib/ui/logo.svg'), 'utf8');
  const framed = logo.replace(/viewBox="[^"]*"/, 'viewBox="-10 -10 84 84"');
  return ICON_SIZES.map((size) => {
    const picture = new Resvg(framed, { background: PAPER, fitTo: { mode: 'width', value: size } });
    return { size, source: picture.render().asPng() };
  });
}

async function serviceWorker(build: Build) {
  const file = join(WEB, 'src/lib/net/offline/worker/main.ts');
  const { code } = await transformWithOxc(await readFile(file, 'utf8'), file);
  return `const BUILD = ${JSON.stringify(build)};\n${code.replace(/^export {};$/m, '')}`;
}

/** Writes the manifest, its icons and the service worker, which make the site an app. */
export function installable(): Plugin {
  return {
    name: 'installable',
    apply: 'build',
    enforce: 'post',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.webmanifest' }, injectTo: 'head' },
    ],
    async generateBundle(_, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
      const page = bundle['index.html'];
      if (!entry || page?.type !== 'asset') return this.error('the build has no page');
      const hash = createHash('sha256').update(page.source).update(assets.sort().join());
      const version = hash.digest('hex').slice(0, 16);
      const worker = await serviceWorker({
        version,
        entry: entry.fileName,
        assets,
        pages: pagePaths,
      });
      this.emitFile({ type: 'asset', fileName: 'worker.js', source: worker });

      const icons = (await drawIcons()).map(({ size, source }) => ({
        src: this.getFileName(this.emitFile({ type: 'asset', name: `icon-${size}.png`, source })),
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose: 'any maskable',
      }));
      const manifest = {
        name: 'Asobiba',
        description: 'A free playground of puzzle games.',
        start_url: './',
        display: 'standalone',
        background_color: PAPER,
        theme_color: PAPER,
        icons,
      };
      const source = JSON.stringify(manifest);
      this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source });
    },
  };
}
