import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const WEB = join(import.meta.dirname, '..');
const FONT =
  'node_modules/@fontsource/m-plus-rounded-1c/files/m-plus-rounded-1c-japanese-700-normal.woff2';

/** All kana, for players' names. */
const KANA = String.fromCodePoint(...Array.from({ length: 0xbc }, (_, index) => 0x3041 + index));

/** Cuts the Japanese font down from a megabyte to the characters that the site's messages use. */
export function japaneseFont(): Plugin {
  return {
    name: 'japanese-font',
    async buildStart() {
      const files = await readdir(join(WEB, 'src'), { recursive: true });
      const catalogues = files.filter((file) => file.endsWith('messages.ts'));
      const texts = catalogues.map((file) => readFile(join(WEB, 'src', file), 'utf8'));
      const wide = (await Promise.all(texts)).join('').replace(/[^\u3000-\uffef]/g, '');
      const font = await readFile(join(WEB, FONT));
      await mkdir(join(WEB, 'generated'), { recursive: true });
      await writeFile(
        join(WEB, 'generated/japanese.woff2'),
        await subsetFont(font, KANA + wide, { targetFormat: 'woff2' }),
      );
    },
  };
}
