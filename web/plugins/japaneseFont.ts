import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const WEB = join(import.meta.dirname, '..');
const FONT =
  'node_modules/@fontsource/m-plus-rounded-1c/files/m-plus-rounded-1c-japanese-700-normal.woff2';

/** All kana, for players' names. */
const KANA = String.fromCodePoint(...Array.from({ length: 0xbc }, (_, index) => 0x3041 + index));
/** Local play shows none of these folders' messages, and so need not wait for their characters. */
const LATER = /^(account|net|online|records)\b/;

async function charactersIn(catalogues: string[]): Promise<string> {
  const texts = catalogues.map((file) => readFile(join(WEB, 'src', file), 'utf8'));
  return (await Promise.all(texts)).join('').replace(/[^\u3000-\uffef]/g, '');
}

async function writeFace(name: string, characters: string, range: string): Promise<string> {
  const font = await subsetFont(await readFile(join(WEB, FONT)), characters, {
    targetFormat: 'woff2',
  });
  await writeFile(join(WEB, 'generated', name), font);
  return `@font-face { font-family: 'M PLUS Rounded'; font-weight: 300 700; font-display: swap;
    src: url('./${name}') format('woff2'); unicode-range: ${range}; }\n`;
}

/** Cuts the Japanese font down from a megabyte to the characters that the site's messages use. */
export function japaneseFont(): Plugin {
  return {
    name: 'japanese-font',
    async buildStart() {
      const files = await readdir(join(WEB, 'src'), { recursive: true });
      const catalogues = files.filter((file) => file.endsWith('messages.ts'));
      const first = KANA + (await charactersIn(catalogues.filter((file) => !LATER.test(file))));
      const later = [...new Set(await charactersIn(catalogues))].filter((c) => !first.includes(c));
      const range = later.map((character) => `U+${character.charCodeAt(0).toString(16)}`);
      await mkdir(join(WEB, 'generated'), { recursive: true });
      // Where ranges overlap, the last face wins.
      const faces = [
        await writeFace('japanese.woff2', first, 'U+3000-FFEF'),
        await writeFace('japanese-later.woff2', later.join(''), range.join(',')),
      ];
      await writeFile(join(WEB, 'generated/japanese.css'), faces.join(''));
    },
  };
}
