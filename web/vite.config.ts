import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { demos } from './plugins/demos.ts';
import { fonts } from './plugins/fonts.ts';
import { installable } from './plugins/installable.ts';
import { pageList } from './plugins/pageList.ts';
import { precompress } from './plugins/precompress.ts';

/**
 * Chunks of code that loads together. Each also takes its imports that no earlier group has.
 * Without groups, there would be dozens of small files, which compress badly.
 */
const groups = [
  { name: 'shell', tags: ['$initial' as const] },
  { name: 'home', test: /\/(Miniature|Empty)\.svelte/ },
  // Every game uses these.
  {
    name: 'menus',
    test: /\/(OnlineMenu|MenuTitle|More|Choice|Switch|Confetti|Lessons|ConfirmButton|jingles|skipping|Finale|Stepper|Bubble|PauseMenu|ToolButton|KeyCap|cpuWorkers|names|seed|announce|once|localRecords|watch)\./,
  },
  { name: 'tutorial', test: /\/(Coach|course)\./ },
  // The real-time games use these.
  {
    name: 'play',
    test: /\/GamePage\.|\/play\/(LocalPlay|attackEffect|actions|gameUi|session|recorder)\./,
  },
  // These would otherwise go into the chunk of the first game that uses them.
  { name: 'shared', test: /\/(Slider|paste\/clipboard)\./ },
  { name: 'copying', test: /\/(CopyField|NotationFields|paste\/text)\./ },
  // Each game's saves, which an account loads without its page.
  { name: (id: string) => /\/games\/(\w+)\/saved\.ts$/.exec(id)?.[1]?.concat('-saves') ?? null },
  // Each game's page.
  { name: (id: string) => /\/games\/(\w+)\/\1Page\.svelte$/i.exec(id)?.[1] ?? null },
];

/**
 * The first script lists every file, and hashes do not compress, so they are short. Workers use the
 * same names, or a file that both import would be fetched twice.
 */
const fileNames = {
  chunkFileNames: 'assets/[name]-[hash:7].js',
  assetFileNames: 'assets/[name]-[hash:7][extname]',
};

export default defineConfig({
  // The server sets <base> at run time, so the site also works under a path.
  base: './',
  plugins: [svelte(), demos(), fonts(), pageList(), installable(), precompress()],
  resolve: { alias: { $generated: `${import.meta.dirname}/generated` } },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: { codeSplitting: { groups }, ...fileNames },
      checks: { bundlerTimings: false },
    },
  },
  // `./x dev` runs the server there.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8081', ws: true } } },
  worker: { format: 'es', rolldownOptions: { output: fileNames } },
  test: { include: ['tests/unit/*.test.ts'] },
});
