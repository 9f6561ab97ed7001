import type { Goal } from '$generated/types/stacker/Goal';
import type { FumenError } from '$generated/types/stacker/FumenError';
import type { Reason } from '$generated/types/stacker/Reason';
import type { StudyAdapter } from '../../../features/study/adapter';
import { editorHref } from './address';
import LessonPicture from './LessonPicture.svelte';
import { habits, reasonInJapanese } from './messages';
import { explainFumen } from '../explainFumen';
import { goalText, lessonText, t } from './text';

export default {
  game: 'stacker',
  screens: { board: () => import('./board') },
  reasonInJapanese,
  habits,
  explainError: explainFumen,
  puzzles: {
    goalText,
    lessonText,
    LessonPicture,
    // A puzzle is a goal, a colon and a fumen.
    editorHref: (puzzle) => editorHref(puzzle.replace(/^\w+:/, '')),
  },
  editor: {
    title: () => t('editor'),
    about: () => t('editor.about'),
    page: () => import('./Editor.svelte'),
    href: editorHref,
  },
} satisfies StudyAdapter<Reason, Goal, FumenError>;
