import url from '$generated/wasm/asobiba_wasm_puyo_bg.wasm?url';
import type { Game } from '../../app/games';
import { translator } from '../../lib/i18n/translator';
import { rulesLoader } from '../../features/play/rules';
import { rivals } from '../../features/play/toys';
import messages from './card/messages';

const t = translator(messages);

export const puyo: Game = {
  title: () => t('title'),
  blurb: () => t('blurb'),
  features: () => [
    t('feature.rivals', { count: rivals.length }),
    t('feature.duo'),
    t('feature.input'),
  ],
  trials: { attack: { title: () => t('attack'), about: () => t('attack.about') } },
  chainWord: 'chain',
  loadRules: rulesLoader(url, () => import('$generated/wasm/asobiba_wasm_puyo')),
  newWorker: () => new Worker(new URL('./cpu.worker.ts', import.meta.url), { type: 'module' }),
  kit: () => import('./kit'),
  page: () => import('./PuyoPage.svelte'),
  miniature: () => import('./Miniature.svelte'),
  settings: () => import('./PuyoSettings.svelte'),
};
