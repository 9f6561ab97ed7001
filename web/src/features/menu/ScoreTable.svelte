<script lang="ts">
  import { t } from '../../lib/i18n';
  import { language } from '../../lib/i18n/translator';
  import { SHOWN, type BestScore } from '../play/bestScores';
  import { formatScore } from '../play/figures';
  import { shownName } from '../play/names';

  const { scores }: { scores: BestScore[] } = $props();
</script>

<ol>
  {#each scores.slice(0, SHOWN) as { began, name, stage, score, splits }, index (index)}
    <li title={new Date(began).toLocaleString(language())}>
      <span class="rank">{index + 1}</span>
      <bdi>{shownName(name)}</bdi>
      <span class="soft">{stage > 0 ? t('stage', { stage }) : ''}</span>
      <strong>{formatScore(score, splits !== undefined)}</strong>
    </li>
  {/each}
</ol>

<style>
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
