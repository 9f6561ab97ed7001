import type { Lesson } from '$generated/types/study/Lesson';
import { navigate, route } from '../../../lib/router/router.svelte';
import { today } from '../../shell/days';
import { noteDaily } from '../../shell/saved';
import type { StudyAdapter } from '../adapter';
import { addressedNotation } from '../address';
import { call } from '../calls';
import { markSolved } from '../saved';
import { t } from '../text';
import type { Assignment } from './assignment';

const DAILY_GRADES = [2, 3];
/** A prime, so that every puzzle has its day before any comes again. */
const DAILY_STRIDE = 7919;

export function puzzleHref(game: string, id: string): string {
  return `study/puzzle?game=${game}&n=${id}`;
}

export function lessonHref(game: string, { name }: Lesson, step = 1): string {
  return `study/lesson?game=${game}&name=${name}&step=${step}`;
}

/** Returns the puzzles and lessons of the game in the address, or else of the first that has any. */
export function addressedCatalogue(studies: StudyAdapter[]) {
  const withPuzzles = studies.filter(({ puzzles }) => puzzles);
  const study = withPuzzles.find(({ game }) => game === route.query.get('game')) ?? withPuzzles[0];
  if (!study?.puzzles) throw new Error('no game has puzzles');
  const { game, editor, practice, puzzles: adapter } = study;
  return {
    game,
    editor,
    practice,
    adapter,
    backHref: `study?game=${game}`,
    ...call('catalogue', game),
  };
}

/** Returns the puzzle in the address: one of the site's by its id, or anyone's by its text. */
export function addressedPuzzle(studies: StudyAdapter[]): Assignment | undefined {
  const { game, adapter, backHref, puzzles } = addressedCatalogue(studies);
  const text = addressedNotation('p');
  if (text !== null) {
    const exercise = { puzzle: text };
    return { game, exercise, title: t('puzzle'), backHref: adapter.editorHref?.(text) ?? backHref };
  }
  const puzzle = puzzles.find(({ id }) => id === route.query.get('n'));
  if (!puzzle) return undefined;
  const { id, number } = puzzle;
  const following = puzzles[number];
  return {
    game,
    exercise: { puzzle: puzzle.text },
    title: t('puzzleNumber', { number }),
    backHref,
    next: following && (() => navigate(puzzleHref(game, following.id))),
    onsolved: () => markSolved(`${game} ${id}`),
  };
}

/** Returns the day's puzzle, which is the same for everyone. The address names the day once it is open. */
export function addressedDaily(studies: StudyAdapter[]): Assignment | undefined {
  const { game, puzzles } = addressedCatalogue(studies);
  const asked = Number(route.query.get('day'));
  // A puzzle that was opened before midnight can be finished after it, even with a reload.
  const day = asked === today() - 1 ? asked : today();
  history.replaceState(null, '', `study/daily?game=${game}&day=${day}`);
  const fitting = puzzles.filter(({ grade }) => DAILY_GRADES.includes(grade));
  const puzzle = fitting[(day * DAILY_STRIDE) % fitting.length];
  if (!puzzle) return undefined;
  return {
    game,
    exercise: { puzzle: puzzle.text },
    title: t('daily'),
    backHref: './',
    onsolved() {
      markSolved(`${game} ${puzzle.id}`);
      noteDaily(game, day);
    },
  };
}

export function addressedLesson(studies: StudyAdapter[]): Assignment | undefined {
  const { game, adapter, backHref, lessons } = addressedCatalogue(studies);
  const at = lessons.findIndex(({ name }) => name === route.query.get('name'));
  const lesson = lessons[at];
  const following = lessons[at + 1];
  const number = Number(route.query.get('step') ?? 1);
  const step = lesson?.steps[number - 1];
  if (!lesson || !step || !adapter.lessons) return undefined;
  const nextHref =
    number < lesson.steps.length
      ? lessonHref(game, lesson, number + 1)
      : following && lessonHref(game, following);
  return {
    game,
    exercise: { puzzle: step.text },
    isGuided: step.isGuided,
    title: `${adapter.lessons.text(lesson.name, 'title')} ${number}/${lesson.steps.length}`,
    text: adapter.lessons.text(lesson.name, number),
    backHref,
    next: nextHref ? () => navigate(nextHref) : undefined,
    onsolved: () => markSolved(`${lesson.name} ${number}`),
  };
}
