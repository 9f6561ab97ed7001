<!-- A race's times at every tenth line, compared with those of the previous best run. -->
<script lang="ts">
  import { formatMillis } from '../../features/play/clock';
  import { t } from './text';

  const { splits, best }: { splits: number[]; best: number[] } = $props();

  const LINES_A_SPLIT = 10;
  const SHOWN = 4;

  const rows = $derived(
    splits.map((time, index) => ({ time, lines: (index + 1) * LINES_A_SPLIT, best: best[index] })),
  );
</script>

{#if rows.length > 0}
  <ol aria-label={t('splits')}>
    {#each rows.slice(-SHOWN) as { time, lines, best } (lines)}
      <li>
        <span class="soft">{t('lineCount', { count: lines })}</span>
        <span class={{ time: best !== undefined }}>{formatMillis(time)}</span>
        {#if best !== undefined}
          <strong class={{ ahead: time < best }}>
            {time < best ? '-' : '+'}{(Math.abs(time - best) / 1000).toFixed(3)}
          </strong>
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--split-gap, 0);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.3em;
    justify-content: var(--split-align, space-between);
    line-height: 1.25;
    white-space: nowrap;
  }

  .time {
    display: var(--split-label, inline);
  }

  strong {
    color: var(--accent-text);
    line-height: inherit;
  }

  .ahead {
    color: var(--good-text);
  }
</style>
