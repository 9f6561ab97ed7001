import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { gameIds, loadBuild } from './games.ts';

const WEB = join(import.meta.dirname, '..');
const FILES = {
  Fredoka: '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2',
  'M PLUS Rounded':
    '@fontsource/m-plus-rounded-1c/files/m-plus-rounded-1c-japanese-700-normal.woff2',
};

function span(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

/** The rare symbols, the accented letters and the kana are for players' names. */
const RARE = '$@\\^`{|}~';
const PLAIN = `${[...span(0x20, 0x7e)].filter((one) => !RARE.includes(one)).join('')}\u00a0’–…·×°`;
const ACCENTED = span(0xa1, 0xff).replace(/[·×°]/g, '');
// The combining sound marks are left out, or a browser would build ペ from ヘ and a mark that sits badly.
const KANA = span(0x3041, 0x3096) + span(0x309b, 0x30fc);
/** Local play shows none of these folders' messages. */
const LATE_FOLDERS =
  /\b(account|admin|events|net|online|play\/party|profile|records|scenes|study)\b/;
/** Messages whose keys begin like this are shown only when a dialog opens or something fails. */
const LATE_KEYS = String.raw`help\. paste\. verdict\. rival\.\d+\. layout\. rebind press noKey
  unbound resetControls language volume musicVolume auto keyHints controls clamped notFound loadFailed reload
  noSimd rankedPause fasterNow reachedStage newBest roundsWon lastScore newDeal review ask\. deadHeat
  winsNeeded leftRival rightRival upNext stageClear nextStage finished rankingsPlace youWin winner
  theme light dark touchButtons rematch continuedAdvice farewell ready admin again\b`.split(/\s+/);
/** All the Japanese that the English site shows. */
const LANGUAGE_NAME = '日本語';
/** This is a constant because the library's published types lack some of its options. */
const SUBSET = {
  targetFormat: 'woff2' as const,
  noLayoutClosure: true,
  noHinting: true,
  // These are for vertical writing.
  dropTables: ['vhea', 'vmtx'],
};

async function textOf(catalogues: string[]): Promise<string> {
  const texts = catalogues.map((file) => readFile(join(WEB, 'src', file), 'utf8'));
  return (await Promise.all(texts)).join('');
}

function japaneseIn(text: string): string[] {
  return [...new Set(text.replace(/[^\u3000-\uffef]/g, ''))];
}

/** Returns the Japanese characters of these catalogues that may be shown before the first move. */
async function earlyJapanese(catalogues: string[], lateKeys: string[] = []): Promise<string[]> {
  const late = new RegExp(`^ {2}'?(${[...LATE_KEYS, ...lateKeys].join('|')})[^\\]]+\\]`, 'gm');
  return japaneseIn((await textOf(catalogues)).replace(late, ''));
}

/** Returns the characters of each part of the Japanese font. They may repeat earlier parts'. */
async function japaneseParts(): Promise<string[][]> {
  const files = await readdir(join(WEB, 'src'), { recursive: true });
  const catalogues = files.filter((file) => file.endsWith('messages.ts'));
  const games = await Promise.all(
    gameIds.map(async (id) => {
      const { lateKeys } = await loadBuild(id);
      const own = catalogues.filter((file) => file === join('games', id, 'messages.ts'));
      return { own, characters: await earlyJapanese(own, lateKeys) };
    }),
  );
  const byGame = games.map((game) => game.characters);
  const shared = catalogues.filter(
    (file) => !LATE_FOLDERS.test(file) && !games.some(({ own }) => own.includes(file)),
  );
  // What several games have in common is a part of its own, so that no game needs another's.
  const common = byGame.flat().filter((one, at, all) => all.indexOf(one) !== at);
  return [
    [...LANGUAGE_NAME],
    await earlyJapanese(shared),
    common,
    ...byGame,
    japaneseIn(KANA + (await textOf(catalogues))),
  ];
}

/** Writes a font file with only these characters, and returns its `@font-face` rule. */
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

/** Subsets the fonts to what the site shows: a shared part, a part for each game, and the rest. */
export function fonts(): Plugin {
  return {
    name: 'fonts',
    async buildStart() {
      const parts = await japaneseParts();
      await mkdir(join(WEB, 'generated'), { recursive: true });
      const faces = [
        await writeFace('Fredoka', 'latin', PLAIN),
        await writeFace('Fredoka', 'latin-later', RARE + ACCENTED),
      ];
      for (const [index, part] of parts.entries()) {
        const earlier = parts.slice(0, index).flat();
        const own = part.filter((one) => !earlier.includes(one)).join('');
        if (own) faces.push(await writeFace('M PLUS Rounded', `japanese-${index}`, own));
      }
      await writeFile(join(WEB, 'generated/fonts.css'), faces.join(''));
    },
  };
}
