import type { Stats } from '$generated/types/puyo/Stats';
import type { Figure } from '../play/figures';
import { t } from './text';

export const FIGURES: Figure<Stats>[] = [
  [() => t('bestChain'), (stats) => stats.bestChain],
  [() => t('pairs'), (stats) => stats.pairs],
  [() => t('popped'), (stats) => stats.puyosPopped],
  [() => t('garbage'), (stats) => stats.garbage],
  [() => t('allClears'), (stats) => stats.allClears],
];
