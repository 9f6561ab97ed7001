import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { gameIds } from '../src/app/gameIds.ts';

const WEB = join(import.meta.dirname, '..');
const FILES = {
  Fredoka: '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2',
  'M PLUS Rounded':
    '@fontsource/m-plus-rounded-1c/files/m-plus-rounded-1c-japanese-700-normal.woff2',
};

function span(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

const PLAIN = `${span(0x20, 0x7e)}\u00a0’–…·×`;
/** These two are for players' names. */
const ACCENTED = span(0xa1, 0xff).replace(/[·×]/g, '');
const KANA = span(0x3041, 0x30fc);
/** Local play shows none of these folders' messages. */
const LATER = /\b(account|net|online|paste|records|study)\b/;
/** Nor the messages whose keys begin so, until a dialog opens or something fails. */
const LATER_KEYS = String.raw`help\. fumen\. cause\. verdict\. rival\.\d+\. layout\. rebind press noKey
  unbound resetControls language volume auto keyHints controls clamped notFound loadFailed reload
  noSimd rankedPause fasterNow reachedStage newBest roundsWon lastScore newDeal review ask\. deadHeat
  winsNeeded leftRival rightRival upNext stageClear nextStage finished rankingsPlace youWin winner
  theme light dark touchButtons preset\. das arr\b softDropSpeed instantSoftDrop initial dropGuard
  handling[A-Z] tryAdvice`;
const IN_DIALOGS = new RegExp(`^ {2}'?(${LATER_KEYS.split(/\s+/).join('|')})[^\\]]+\\]`, 'gm');
/** All the Japanese that the English site shows. */
const LANGUAGE_NAME = '日本語';
/** Named, since the library has `noHinting` and its published types do not. */
const SUBSET = { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true } as const;

async function textOf(catalogues: string[]): Promise<string> {
  const texts = catalogues.map((file) => readFile(join(WEB, 'src', file), 'utf8'));
  return (await Promise.all(texts)).join('');
}

function japaneseIn(text: string): string[] {
  return [...new Set(text.replace(/[^\u3000-\uffef]/g, ''))];
}

/** Writes a file with only these characters, and returns the rule that has it fetched for them. */
async function writeFace(family: keyof typeof FILES, name: string, characters: string) {
  const whole = await readFile(join(WEB, 'node_modules', FILES[family]));
  const font = await subsetFont(whole, characters, SUBSET);
  await writeFile(join(WEB, `generated/${name}.woff2`), font);
  const codes = [...new Set(characters)].map((one) => one.charCodeAt(0)).sort((a, b) => a - b);
  const starts = codes.filter((code) => !codes.includes(code - 1));
  const ends = codes.filter((code) => !codes.includes(code + 1));
  const ranges = starts.map((start, at) => `U+${start.toString(16)}-${ends[at]?.toString(16)}`);
  return `@font-face { font-family: '${family}'; font-weight: 300 700; font-display: swap;
    src: url('./${name}.woff2') format('woff2'); unicode-range: ${ranges.join(',')}; }\n`;
}

/** Cuts the fonts down to what the site shows, in parts: for any first move, for each game, and for later. */
export function fonts(): Plugin {
  return {
    name: 'fonts',
    async buildStart() {
      const files = await readdir(join(WEB, 'src'), { recursive: true });
      const catalogues = files.filter((file) => file.endsWith('messages.ts'));
      const gameOf = (file: string) => gameIds.find((id) => file === join('games', id, 'messages.ts'));
      const within = async (test: (file: string) => boolean) =>
        japaneseIn((await textOf(catalogues.filter(test))).replace(IN_DIALOGS, ''));
      const byGame = await Promise.all(gameIds.map((id) => within((file) => gameOf(file) === id)));
      const [puyo = [], stacker = []] = byGame;
      // These two have the most to load. The games after them may also fetch their parts.
      const inBoth = puyo.filter((one) => stacker.includes(one));
      const first = [...inBoth, ...(await within((file) => !LATER.test(file) && !gameOf(file)))];
      const parts = [
        [...LANGUAGE_NAME],
        first,
        ...byGame,
        japaneseIn(KANA + (await textOf(catalogues))),
      ];
      await mkdir(join(WEB, 'generated'), { recursive: true });
      const faces = [
        await writeFace('Fredoka', 'latin', PLAIN),
        await writeFace('Fredoka', 'latin-later', ACCENTED),
      ];
      for (const [index, part] of parts.entries()) {
        const earlier = parts.slice(0, index).flat();
        const own = part.filter((one) => !earlier.includes(one)).join('');
        faces.push(await writeFace('M PLUS Rounded', `japanese-${index}`, own));
      }
      await writeFile(join(WEB, 'generated/fonts.css'), faces.join(''));
    },
  };
}
