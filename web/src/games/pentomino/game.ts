import url from '$generated/wasm/asobiba_wasm_pentomino_bg.wasm?url';
import type { Game } from '../../features/shell/games';
import { t as shared } from '../../lib/i18n';
import { translator } from '../../lib/i18n/translator';
import { rulesLoader } from '../../features/play/rules';
import messages from './card/messages';
import { modeTitle } from './modes.svelte';
import './tokens.css';

const t = translator(messages);

export const pentomino: Game = {
  id: 'pentomino',
  title: () => t('title'),
  blurb: () => t('blurb'),
  isSolo: true,
  trials: { daily: { title: () => t('daily'), about: () => t('daily.about'), isRace: true } },
  modeTitle,
  loadRules: rulesLoader(url, () => import('$generated/wasm/asobiba_wasm_pentomino')),
  races: { names: ['small', 'medium', 'large'], screen: () => import('./Race.svelte') },
  viewer: () => import('./Viewer.svelte'),
  page: () => import('./PentominoPage.svelte'),
  tutorial: {
    page: () => import('./tutorial/Tutorial.svelte'),
    needlessWith: 'pentomino.collection',
  },
  dailyHref: 'pentomino?mode=daily',
  placeTitle(query) {
    const level = /^level(\d+)$/.exec(query.get('board') ?? '')?.[1];
    return level && shared('level', { level });
  },
  miniature: () => import('./Miniature.svelte'),
  settings: () => import('./PentominoSettings.svelte'),
};
