<!-- As many puzzles as possible in three minutes, each harder than the last. Three misses end it. -->
<script lang="ts">
  import type { CataloguePuzzle } from '$generated/types/study/CataloguePuzzle';
  import { untrack } from 'svelte';
  import { jingles } from '../../../lib/audio/jingles';
  import { t as shared } from '../../../lib/i18n';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { navigate } from '../../../lib/router/router.svelte';
  import { formatDuration } from '../../play/clock';
  import { randomSeed } from '../../play/seed';
  import Page from '../../shell/Page.svelte';
  import type { StudyAdapter } from '../adapter';
  import { call } from '../calls';
  import { addressedCatalogue, puzzleHref } from '../exercise/assignments';
  import Exercise from '../exercise/Exercise.svelte';
  import { training } from '../saved';
  import { t } from '../text';
  import { bestRush } from './standing';

  const { studies }: { studies: StudyAdapter[] } = $props();
  const { game, backHref } = untrack(() => addressedCatalogue(studies));

  const SECONDS = 180;
  const LIVES = 3;
  const FIRST_RATING = 600;
  const RATING_STEP = 45;
  const VERDICT_MS = 500;
  const TICK_MS = 250;

  let began = $state(0);
  let secondsLeft = $state(SECONDS);
  let bestBefore = $state(bestRush(game));
  let results: { puzzle: CataloguePuzzle; isSolved: boolean }[] = $state([]);
  let puzzle: CataloguePuzzle | null = $state.raw(null);

  const missed = $derived(results.filter(({ isSolved }) => !isSolved));
  const solved = $derived(results.length - missed.length);
  const isJudged = $derived(
    puzzle !== null && results.at(-1)?.puzzle.id === (puzzle as CataloguePuzzle).id,
  );
  const isRunning = $derived(puzzle !== null);

  function start() {
    bestBefore = bestRush(game);
    began = Date.now();
    secondsLeft = SECONDS;
    results = [];
    draw();
  }

  function draw() {
    const tried = results.map((one) => one.puzzle.id);
    const rating = FIRST_RATING + RATING_STEP * solved;
    puzzle = missed.length < LIVES ? call('puzzleNear', game, rating, tried, randomSeed()) : null;
  }

  /** The score is saved as it grows, so that closing the tab loses nothing. */
  function judge(isSolved: boolean) {
    if (!puzzle || isJudged) return;
    results.push({ puzzle, isSolved });
    if (!isSolved) jingles.undo();
    const at = Math.floor(began / 1000);
    training.rushes = [
      ...training.rushes.filter((one) => one.game !== game || one.at !== at),
      { game, at, solved },
    ];
  }

  $effect(() => {
    const timer = isJudged ? setTimeout(draw, VERDICT_MS) : undefined;
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => {
      secondsLeft = Math.ceil(SECONDS - (Date.now() - began) / 1000);
      if (secondsLeft <= 0) puzzle = null;
    }, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

{#if puzzle}
  {#key puzzle}
    <Exercise
      assignment={{
        game,
        exercise: { puzzle: puzzle.text },
        title: t('rush'),
        backHref,
        isBrisk: true,
        note: () =>
          t('rushNote', {
            time: formatDuration(60 * secondsLeft),
            solved,
            lives: LIVES - missed.length,
          }),
        next: () => judge(false),
        onsolved: () => judge(true),
        onmissed: () => judge(false),
      }}
    />
  {/key}
{:else}
  <Page>
    {#key began}
      <Dialog
        title={t('rush')}
        isClosable={false}
        ignoresStrayInput={began > 0}
        oncancel={() => navigate(backHref)}
      >
        {#if began}
          <p class="score">
            <strong>{solved}</strong>{t('rushSolved')}
            {#if solved > bestBefore}<mark>{shared('newBest')}</mark>{/if}
          </p>
          {#if missed.length > 0}
            <p class="soft small">{t('rushMissed')}</p>
            <div class="buttons">
              {#each missed as { puzzle: { id, number } } (id)}
                <a class="button" href={puzzleHref(game, id)}>
                  {t('puzzleNumber', { number })}
                </a>
              {/each}
            </div>
          {/if}
        {:else}
          <p>{t('rushAdvice')}</p>
        {/if}
        {#if bestBefore > 0}<p class="soft">{t('rushBest', { count: bestRush(game) })}</p>{/if}
        <button class="button primary" onclick={start}>
          <Icon name="play" />{shared(began ? 'playAgain' : 'start')}
        </button>
        <a class="button" href={backHref}>{t('back')}</a>
      </Dialog>
    {/key}
  </Page>
{/if}

<style>
  p {
    text-align: center;
  }

  .score {
    display: grid;
    justify-items: center;
  }

  strong {
    font-size: 3.5rem;
    line-height: 1.1;
  }
</style>
