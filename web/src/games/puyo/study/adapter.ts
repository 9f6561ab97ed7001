import type { AnyGoal } from '$generated/types/puyo/AnyGoal';
import type { NotationCause } from '$generated/types/puyo/NotationCause';
import type { Reason } from '$generated/types/puyo/Reason';
import type { StudyAdapter } from '../../../features/study/adapter';
import { withRules } from '../../../features/shell/games';
import { puyo } from '../game';
import { editorHref } from './address';
import LessonPicture from './LessonPicture.svelte';
import { habits, reasonInJapanese } from './messages';
import { drillWords, explainError, goalText, lessonText, t } from './text';

export default {
  game: 'puyo',
  screens: { board: () => import('./board') },
  reasonInJapanese,
  habits,
  showsChances: (seats) => seats > 1,
  explainError,
  puzzles: {
    goalText,
    drills: drillWords,
    lessons: { text: lessonText, Picture: LessonPicture },
    editorHref,
  },
  practice: {
    id: 'endless',
    title: () => t('endless'),
    about: () => t('endless.about'),
    page: () => withRules(puyo, () => import('./endless/EndlessPage.svelte')),
  },
  editor: {
    title: () => t('editor'),
    about: () => t('editor.about'),
    page: () => import('./Simulator.svelte'),
    href: editorHref,
  },
} satisfies StudyAdapter<Reason, AnyGoal, NotationCause>;
