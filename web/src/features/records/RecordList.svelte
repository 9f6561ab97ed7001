<!-- One page of matches and records, with the links to the next page and back to the first. -->
<script lang="ts">
  import type { MatchPage } from '$generated/types/MatchPage';
  import type { MatchRow } from '$generated/types/MatchRow';
  import type { RecordEntry } from '$generated/types/RecordEntry';
  import Empty from '../../lib/ui/Empty.svelte';
  import { route, withQuery } from '../../lib/router/router.svelte';
  import { announce } from '../../lib/ui/announce';
  import Icon from '../../lib/ui/Icon.svelte';
  import ListRow from './ListRow.svelte';
  import { isStarred, setStarred } from './saved';
  import { t } from './text';

  interface Props {
    page: MatchPage;
    isFiltered?: boolean;
    /** Lets the player star the rows. It returns the rounds that a row's star stands for. */
    starredWith?: (row: MatchRow) => RecordEntry[];
  }
  const { page, isFiltered = false, starredWith }: Props = $props();

  $effect(() => {
    if (isFiltered) announce(t('shown', { count: page.rows.length }));
  });
</script>

{#snippet star(row: MatchRow)}
  {const rounds = $derived(starredWith?.(row) ?? [])}
  {const isOn = $derived(rounds.some(isStarred))}
  <button
    class="star"
    aria-label={t('star')}
    title={t('star')}
    aria-pressed={isOn}
    onclick={() => setStarred(rounds, !isOn)}
  >
    <Icon name="star" />
  </button>
{/snippet}

{#if page.rows.length === 0}
  <div class="card"><Empty>{t(isFiltered ? 'noMatch' : 'none')}</Empty></div>
{:else}
  <ol class="card">
    {#each page.rows as row (row.record.id)}<ListRow {row} star={starredWith && star} />{/each}
  </ol>
{/if}

<div class="pages">
  {#if route.query.has('before')}
    <a class="button" href={withQuery({ before: '' })}><Icon name="left" />{t('latest')}</a>
  {/if}
  {#if page.next}
    <a class="button" href={withQuery({ before: page.next })}>{t('older')}<Icon name="right" /></a>
  {/if}
</div>

<style>
  .star {
    position: relative;
    z-index: 1;
    display: inline-grid;
    place-items: center;
    width: var(--touch-target);
    height: var(--touch-target);
    margin-block: -0.75rem;
    color: var(--ink-soft);
    vertical-align: middle;
  }

  .star[aria-pressed='true'] :global(path) {
    fill: var(--yellow);
  }

  ol {
    overflow: hidden;
  }

  .pages {
    display: flex;
    gap: var(--space-3);
    justify-content: center;
  }
</style>
