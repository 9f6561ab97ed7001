import type { Reason } from '$generated/types/sevens/Reason';
import type { StudyAdapter } from '../../../features/study/adapter';
import { habits, reasonInJapanese } from './messages';
import { t } from './text';

export default {
  game: 'sevens',
  screens: {
    review: () => import('./Review.svelte'),
    takeOver: { page: () => import('./TakeOver.svelte'), dealLabel: () => t('hiddenCards') },
    retry: () => import('./Retry.svelte'),
    puzzle: () => import('./Puzzle.svelte'),
  },
  reasonInJapanese,
  habits,
  puzzles: { goalText: () => t('finishFirst') },
} satisfies StudyAdapter<Reason>;
