<!-- Counts the ways to finish a puzzle while it shows the progress. The count can be stopped. -->
<script lang="ts">
  import type { Placement } from '$generated/types/pentomino/Placement';
  import { onDestroy } from 'svelte';
  import { formatNumber } from '../../lib/i18n';
  import { Solver, type Answer } from './solver';
  import { t } from './text';

  interface Props {
    link: string;
    /** The pieces placed so far. Without them, this counts all of the puzzle's solutions. */
    placed?: Placement[];
    /** Whether a solution has been found. */
    isSolvable?: boolean;
  }
  let { link, placed, isSolvable = $bindable() }: Props = $props();

  const solver = new Solver();
  onDestroy(() => solver.dispose());

  let answer: Answer = $state.raw({});
  let isStopped = $state(false);

  // This is a string, so that a piece that moves within its cell does not restart the count.
  const position = $derived(JSON.stringify(placed ?? []));
  $effect(() => {
    answer = {};
    isStopped = false;
    isSolvable = false;
    solver.ask({ kind: 'count', link, placed: JSON.parse(position) }, (latest) => {
      answer = latest;
      isSolvable = (latest.count?.total ?? latest.progress?.found ?? 0) > 0;
    });
  });

  const text = $derived.by(() => {
    const { count, progress, hasFailed } = answer;
    if (hasFailed) return t('solverFailed');
    if (progress)
      return t(isStopped ? 'ways.stopped' : 'ways.counting', {
        ways: formatNumber(progress.found),
        percent: progress.perMille / 10,
      });
    if (!count) return t('thinking');
    if (count.total === 0) return t(placed ? 'ways.none' : 'unsolvable');
    return t(placed ? 'ways.some' : 'ways.distinct', {
      ways: formatNumber(count.total),
      distinct: formatNumber(count.distinct),
    });
  });

  function stop() {
    solver.cancel();
    isStopped = true;
  }
</script>

<span
  class={{ yes: answer.count?.total, no: answer.count?.total === 0 }}
  aria-busy={!answer.count && !isStopped}
  data-ways
>
  {text}
</span>
{#if answer.progress && !isStopped}<button class="link" onclick={stop}>{t('stop')}</button>{/if}

<style>
  span {
    font-weight: 600;
  }

  .yes {
    color: var(--good-text);
  }

  .no {
    color: var(--accent-text);
  }
</style>
