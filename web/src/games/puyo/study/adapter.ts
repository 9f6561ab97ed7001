import type { Goal } from '$generated/types/puyo/Goal';
import type { NotationCause } from '$generated/types/puyo/NotationCause';
import type { Reason } from '$generated/types/puyo/Reason';
import type { StudyAdapter } from '../../../features/study/adapter';
import { editorHref } from './address';
import LessonPicture from './LessonPicture.svelte';
import { habits, reasonInJapanese } from './messages';
import { explainError, goalText, lessonText, t } from './text';

export default {
  game: 'puyo',
  screens: { board: () => import('./board') },
  reasonInJapanese,
  habits,
  showsChances: (seats) => seats > 1,
  explainError,
  puzzles: {
    goalText,
    lessonText,
    LessonPicture,
    editorHref,
  },
  editor: {
    title: () => t('editor'),
    about: () => t('editor.about'),
    page: () => import('./Simulator.svelte'),
    href: editorHref,
  },
} satisfies StudyAdapter<Reason, Goal, NotationCause>;
