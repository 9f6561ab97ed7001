import url from '$generated/wasm/asobiba_wasm_puyo_bg.wasm?url';
import type { Game } from '../../features/shell/games';
import { translator } from '../../lib/i18n/translator';
import { rulesLoader } from '../../features/play/rules';
import messages from './card/messages';

const t = translator(messages);

export const puyo: Game = {
  id: 'puyo',
  title: () => t('title'),
  blurb: () => t('blurb'),
  trials: { attack: { title: () => t('attack'), about: () => t('attack.about') } },
  hasColours: true,
  chainWord: 'chain',
  pasteAdvice: { puyoLink: () => t('paste.puyoLink') },
  loadRules: rulesLoader(url, () => import('$generated/wasm/asobiba_wasm_puyo')),
  newWorker: () => new Worker(new URL('./cpu.worker.ts', import.meta.url), { type: 'module' }),
  ui: () => import('./ui'),
  seatUi: () => import('./seatUi'),
  races: { names: ['attack'], screen: () => import('./Race.svelte') },
  study: () => import('./study/adapter'),
  page: () => import('./PuyoPage.svelte'),
  tutorial: { page: () => import('./tutorial/Tutorial.svelte'), needlessWith: 'puyo.best' },
  dailyHref: 'study/daily?game=puyo',
  miniature: () => import('./Miniature.svelte'),
  settings: () => import('./PuyoSettings.svelte'),
};
