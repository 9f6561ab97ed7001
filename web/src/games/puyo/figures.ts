import type { Stats } from '$generated/types/puyo/Stats';
import type { Figure } from '../../features/play/figures';
import { t } from './text';

export const HEADLINES: Figure<Stats>[] = [
  [() => t('bestChain'), (stats) => stats.bestChain],
  [() => t('garbage'), (stats) => stats.garbage],
  [() => t('pairs'), (stats) => stats.pairs],
];

export const FIGURES: Figure<Stats>[] = [
  ...HEADLINES,
  [() => t('popped'), (stats) => stats.puyosPopped],
  [() => t('allClears'), (stats) => stats.allClears],
];
