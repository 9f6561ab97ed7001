<!-- A move's grade, by its sign as well as its colour. -->
<script lang="ts" module>
  import type { Grade } from '$generated/types/study/Grade';

  export type Mark = Grade | 'skipped' | 'pending';

  export function markOf(verdict: { grade: Grade } | null | undefined): Mark {
    return verdict === undefined ? 'pending' : (verdict?.grade ?? 'skipped');
  }
</script>

<script lang="ts">
  import Icon from '../../../lib/ui/Icon.svelte';

  const { mark }: { mark: Mark } = $props();

  const SIGNS = {
    forced: '=',
    best: '!',
    inaccuracy: '?!',
    mistake: '?',
    blunder: '??',
    skipped: '–',
    pending: '…',
  };
</script>

<i style:background="var(--{mark}, var(--stone))" aria-hidden="true">
  {#if mark === 'good'}<Icon name="check" />{:else}{SIGNS[mark]}{/if}
</i>

<style>
  i {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    color: var(--outline);
    font: 700 max(0.8em, 0.7rem) / 1 var(--font);
  }
</style>
