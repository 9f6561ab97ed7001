<!-- One player's worst moves over a whole match. Each links into its round's review. -->
<script lang="ts">
  import type { Match } from '$generated/types/Match';
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { standingsOf } from '../../online/scoreboard/standings';
  import { t as records } from '../../records/text';
  import { reasonText, t } from '../text';
  import Badge from './Badge.svelte';
  import { MatchReview } from './matchReview.svelte';
  import ProgressBar from './ProgressBar.svelte';

  const { match }: { match: Match } = $props();

  const standings = $derived(standingsOf(match.entry));
  let player = $derived(
    (standings.find(({ isOwn }) => isOwn) ?? standings.find(({ cpu }) => !cpu))?.index ?? 0,
  );
  const review = $derived(MatchReview.of(match, player));
  const isBusy = $derived(review.state === 'judging');

  $effect(() => {
    const running = review;
    untrack(() => running.start());
    return () => running.stop();
  });
</script>

<section class="card panel" data-review={review.state}>
  <div class="row">
    <h2>{t('worstMoments')}</h2>
    <select class="field" aria-label={records('player')} bind:value={player}>
      {#each standings as { index, shownName } (index)}<option value={index}>
          {shownName}
        </option>{/each}
    </select>
  </div>
  {#if review.state === 'failed'}<p class="warning" role="alert">{t('momentsFailed')}</p>{/if}
  {#if review.state !== 'done'}
    <div class="row">
      <ProgressBar value={review.progress} max={review.rounds.length} />
      <button class="button" onclick={() => (isBusy ? review.stop() : review.start())}>
        {isBusy ? t('cancel') : shared('resume')}
      </button>
    </div>
  {:else if review.accuracy !== null}
    <p>{t('accuracy')} <strong>{(review.accuracy / 10).toFixed(1)}%</strong></p>
  {/if}
  {#if review.moments.length > 0}
    <ol>
      {#each review.moments as { round, number, href, verdict, study } (href)}
        <li>
          <a {href}>
            <Badge mark={verdict.grade} />
            <span class="words">
              <strong>{t(`grade.${verdict.grade}`)} · {t('momentIn', { round, number })}</strong>
              {#if verdict.advice}
                <span class="soft small">{reasonText(study, verdict.advice.reason)}</span>
              {/if}
            </span>
            <Icon name="right" />
          </a>
        </li>
      {/each}
    </ol>
  {:else if review.state === 'done'}
    <p class="soft">{t('noWorstMoments')}</p>
  {/if}
</section>

<style>
  select {
    max-width: 50%;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-2);
  }

  a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    height: 100%;
    padding: var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
  }

  a:hover {
    background: var(--accent-wash);
  }

  .words {
    display: grid;
    flex: 1;
    gap: var(--space-1);
  }

  .small::first-letter {
    text-transform: uppercase;
  }
</style>
