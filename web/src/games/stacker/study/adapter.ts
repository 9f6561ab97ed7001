import type { AnyGoal } from '$generated/types/stacker/AnyGoal';
import type { FumenError } from '$generated/types/stacker/FumenError';
import type { Reason } from '$generated/types/stacker/Reason';
import type { StudyAdapter } from '../../../features/study/adapter';
import { editorHref } from './address';
import LessonPicture from './LessonPicture.svelte';
import { habits, reasonInJapanese } from './messages';
import { explainFumen } from '../explainFumen';
import { drillWords, goalText, lessonText, t } from './text';

export default {
  game: 'stacker',
  screens: { board: () => import('./board') },
  reasonInJapanese,
  habits,
  explainError: explainFumen,
  puzzles: {
    goalText,
    isUnscripted: ({ kind }) => kind === 'survive',
    drills: drillWords,
    lessons: { text: lessonText, Picture: LessonPicture },
    // A puzzle is a goal, a colon and a fumen.
    editorHref: (puzzle) => editorHref(puzzle.replace(/^\w+:/, '')),
  },
  editor: {
    title: () => t('editor'),
    about: () => t('editor.about'),
    page: () => import('./Editor.svelte'),
    href: editorHref,
  },
} satisfies StudyAdapter<Reason, AnyGoal, FumenError>;
