<!-- Draws the player's figures over time. It shows what this browser has at once, and then the rest. -->
<script lang="ts">
  import type { ProgressRound } from '$generated/types/ProgressRound';
  import { t as shared } from '../../../lib/i18n';
  import { codeOf } from '../../../lib/net/api';
  import { me } from '../../../lib/net/me.svelte';
  import { ownRounds } from '../../../lib/net/outbox/outbox.svelte';
  import { watch } from '../../../lib/net/outbox/watch.svelte';
  import { navigate, route, withQuery } from '../../../lib/router/router.svelte';
  import Choice from '../../../lib/ui/Choice.svelte';
  import Empty from '../../../lib/ui/Empty.svelte';
  import { DAY_MS } from '../../shell/days';
  import { countFigures } from '../../play/countFigures';
  import { allGames } from '../../shell/games';
  import Page from '../../shell/Page.svelte';
  import { reviews } from '../../study/saved';
  import { trainingFigures } from '../../study/training/standing';
  import GameProgress from './GameProgress.svelte';
  import Habit from './Habit.svelte';
  import { rebuildList, storedRounds } from './rounds';
  import { t } from './text';

  const PERIODS = [30, 365, 0] as const;
  /** Catching up reads every round, so it waits this long for the stored figures to be drawn. */
  const DRAWING_MS = 200;

  const stored = watch(storedRounds);
  let isLoading = $state(true);
  let isStale = $state(false);
  let trained: ProgressRound[] = $state.raw([]);

  const days = $derived(PERIODS.find((days) => String(days) === route.query.get('days')) ?? 0);
  const since = $derived(days ? Date.now() - days * DAY_MS : 0);
  const reviewed = $derived(reviews.all.filter(({ playedAt }) => playedAt >= since));
  const rounds = $derived.by((): ProgressRound[] => {
    const accuracies = reviewed.flatMap(({ game, mode, playedAt, accuracy }) =>
      accuracy === null ? [] : { game, mode, playedAt, figures: { accuracy: accuracy / 10 } },
    );
    const played = (stored.current ?? []).filter(({ playedAt }) => playedAt >= since);
    const studied = [...accuracies, ...trained.filter(({ playedAt }) => playedAt >= since)];
    return [...played, ...studied.sort((a, b) => a.playedAt - b.playedAt)];
  });

  async function catchUp() {
    await Promise.all([me.loaded, countFigures(ownRounds())]);
    await rebuildList().catch((error: unknown) => (isStale = codeOf(error) !== 'tooOften'));
    isLoading = false;
  }

  $effect(() => {
    trainingFigures().then(
      (figures) => (trained = figures),
      () => (isStale = true),
    );
  });

  let hasBegun = false;
  $effect(() => {
    if (stored.current && !hasBegun) setTimeout(catchUp, stored.current.length ? DRAWING_MS : 0);
    hasBegun ||= stored.current !== undefined;
  });
</script>

<Page>
  <div class="column">
    <div class="row">
      <h1>{shared('progress')}</h1>
      <Choice
        label={t('period')}
        isUnlabelled
        options={PERIODS.map((days) => [days, t(`period.${days}`)])}
        bind:value={
          () => days, (days) => navigate(withQuery({ days: `${days || ''}` }), { replace: true })
        }
      />
    </div>
    {#if isStale}<p class="soft small" role="status">{t('stale')}</p>{/if}
    {#if rounds.length > 0}
      <Habit reviews={reviewed} />
      {#each allGames() as game (game.id)}
        {const own = $derived(rounds.filter((round) => round.game === game.id))}
        {#if own.length > 0}<GameProgress {game} rounds={own} />{/if}
      {/each}
    {:else if isLoading}
      <p class="soft" role="status">{shared('loading')}</p>
    {:else}
      <div class="card panel">
        <Empty>{t(days ? 'none' : 'empty')}</Empty>
        <a class="button primary" href="./">{shared('play')}</a>
      </div>
    {/if}
  </div>
</Page>

<style>
  .row {
    flex-wrap: wrap;
  }

  .button {
    justify-self: center;
  }
</style>
