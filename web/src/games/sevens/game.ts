import url from '$generated/wasm/asobiba_wasm_sevens_bg.wasm?url';
import type { Game } from '../../features/shell/games';
import { translator } from '../../lib/i18n/translator';
import { rulesLoader } from '../../features/play/rules';
import messages from './card/messages';
import './tokens.css';

const t = translator(messages);

export const sevens: Game = {
  id: 'sevens',
  title: () => t('title'),
  blurb: () => t('blurb'),
  loadRules: rulesLoader(url, () => import('$generated/wasm/asobiba_wasm_sevens')),
  newWorker: () => new Worker(new URL('./cpu.worker.ts', import.meta.url), { type: 'module' }),
  room: () => import('./Room.svelte'),
  tableUi: () => import('./tableUi'),
  viewer: () => import('./Viewer.svelte'),
  study: () => import('./study/adapter'),
  page: () => import('./SevensPage.svelte'),
  tutorial: { page: () => import('./tutorial/Tutorial.svelte'), needlessWith: 'sevens.series' },
  dailyHref: 'study/daily?game=sevens',
  miniature: () => import('./Miniature.svelte'),
  settings: () => import('./SevensSettings.svelte'),
};
