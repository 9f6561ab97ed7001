import url from '$generated/wasm/asobiba_wasm_stacker_bg.wasm?url';
import type { Game, Trial } from '../../features/shell/games';
import { translator } from '../../lib/i18n/translator';
import { rulesLoader } from '../../features/play/rules';
import messages from './card/messages';

const t = translator(messages);

function dig(rows: number): Trial {
  return { title: () => t('dig', { rows }), about: () => t('dig.about'), isRace: true };
}

export const stacker: Game = {
  id: 'stacker',
  title: () => t('title'),
  blurb: () => t('blurb'),
  trials: {
    marathon: { title: () => t('marathon'), about: () => t('marathon.about') },
    endless: { title: () => t('endless'), about: () => t('marathon.about') },
    sprint: { title: () => t('sprint'), about: () => t('sprint.about'), isRace: true },
    ultra: { title: () => t('ultra'), about: () => t('ultra.about') },
    dig10: dig(10),
    dig18: dig(18),
    dig100: dig(100),
  },
  chainWord: 'combo',
  pasteAdvice: { fumen: () => t('paste.fumen') },
  loadRules: rulesLoader(url, () => import('$generated/wasm/asobiba_wasm_stacker')),
  newWorker: () => new Worker(new URL('./cpu.worker.ts', import.meta.url), { type: 'module' }),
  ui: () => import('./ui'),
  seatUi: () => import('./seatUi'),
  races: { names: ['sprint', 'ultra', 'dig10', 'dig18'], screen: () => import('./Race.svelte') },
  study: () => import('./study/adapter'),
  page: () => import('./StackerPage.svelte'),
  tutorial: { page: () => import('./tutorial/Tutorial.svelte'), needlessWith: 'stacker.best' },
  dailyHref: 'study/daily?game=stacker',
  miniature: () => import('./Miniature.svelte'),
  settings: () => import('./StackerSettings.svelte'),
};
