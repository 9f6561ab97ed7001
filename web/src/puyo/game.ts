import type { Game } from '../games';
import { rivals } from '../play/toys';
import { t } from './text';

export const puyo: Game = {
  title: () => t('title'),
  blurb: () => t('blurb'),
  features: () => [
    t('feature.rivals', { count: rivals.length }),
    t('feature.duo'),
    t('feature.input'),
  ],
  trials: { attack: { title: () => t('attack'), about: () => t('attack.about') } },
  kit: () => import('./kit'),
  page: () => import('./PuyoPage.svelte'),
  miniature: () => import('./Miniature.svelte'),
  settings: () => import('./PuyoSettings.svelte'),
};
