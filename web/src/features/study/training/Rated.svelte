<!-- Rated puzzles: first any misses that are due again, and then new ones that fit the rating. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { route } from '../../../lib/router/router.svelte';
  import { randomSeed } from '../../play/seed';
  import type { StudyAdapter } from '../adapter';
  import { call } from '../calls';
  import { addressedCatalogue } from '../exercise/assignments';
  import Exercise from '../exercise/Exercise.svelte';
  import { markSolved, training } from '../saved';
  import { t } from '../text';
  import { nowInSeconds, standingIn } from './standing';

  const { studies }: { studies: StudyAdapter[] } = $props();
  const { game, puzzles, backHref } = untrack(() => addressedCatalogue(studies));

  const rating = $derived(standingIn(game).rating);
  let current = $state.raw(open(route.query.get('n')));

  /** The address names the puzzle, so that a reload does not swap it for another. */
  function open(asked?: string | null) {
    const { rating, due } = standingIn(game);
    const tried = training.tries.flatMap((one) => (one.game === game ? one.id : []));
    const puzzle =
      puzzles.find(({ id }) => id === (asked ?? due[0])) ??
      call('puzzleNear', game, rating, tried, randomSeed());
    if (!puzzle) return undefined;
    history.replaceState(null, '', `study/rated?game=${game}&n=${puzzle.id}`);
    const isRepeat = tried.includes(puzzle.id);
    return { puzzle, before: rating, isRepeat, isJudged: isRepeat && !due.includes(puzzle.id) };
  }

  function judge(isSolved: boolean) {
    if (!current) return;
    const { id } = current.puzzle;
    if (isSolved) markSolved(`${game} ${id}`);
    if (!current.isJudged) training.tries.push({ game, id, at: nowInSeconds(), isSolved });
    current.isJudged = true;
  }

  /** A puzzle that is skipped is missed. */
  function next() {
    judge(false);
    current = open();
  }

  function note(): string {
    if (!current) return '';
    if (current.isRepeat) return t('repeat');
    const change = rating - current.before;
    const own = change === 0 ? rating : `${rating} (${change > 0 ? '+' : '−'}${Math.abs(change)})`;
    return t('ratings', { own, puzzle: current.puzzle.rating });
  }
</script>

{#if current}
  {#key current}
    <Exercise
      assignment={{
        game,
        exercise: { puzzle: current.puzzle.text },
        title: t('puzzleNumber', { number: current.puzzle.number }),
        text: current.isRepeat ? undefined : t('ratedAdvice'),
        backHref,
        next,
        note,
        onsolved: () => judge(true),
        onmissed: () => judge(false),
      }}
    />
  {/key}
{/if}
