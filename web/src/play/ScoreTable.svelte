<script lang="ts">
  import { formatNumber, t } from '../i18n';
  import { language } from '../i18n/translator';
  import Avatar from './Avatar.svelte';
  import type { BestScore } from './bestScores';
  import { shownName } from './names';

  const { scores }: { scores: BestScore[] } = $props();
</script>

{#if scores.length === 0}
  <div class="empty">
    <div><Avatar level={1} mood="happy" /></div>
    <p class="soft">{t('noScores')}</p>
  </div>
{:else}
  <ol>
    {#each scores as { began, name, stage, score }, index (index)}
      <li title={new Date(began).toLocaleString(language())}>
        <span class="rank">{index + 1}</span>
        <bdi>{shownName(name)}</bdi>
        <span class="soft">{t('stage', { stage })}</span>
        <strong>{formatNumber(score)}</strong>
      </li>
    {/each}
  </ol>
{/if}

<style>
  .empty {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    padding-block: var(--space-4);
  }

  .empty div {
    width: 4.5rem;
  }

  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: var(--space-2) var(--space-3);
    align-content: start;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .rank {
    width: 1.6rem;
    border-radius: 50%;
    background: var(--sunken);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.6rem;
    text-align: center;
  }

  li:first-child .rank {
    background: var(--yellow);
    color: var(--outline);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .soft {
    font-size: var(--text-s);
  }

  strong {
    text-align: right;
  }
</style>
