<script lang="ts">
  import Icon from '../../../lib/ui/Icon.svelte';
  import { t } from './text';

  const { count }: { count: number } = $props();
</script>

{#if count > 0}
  {#key count}
    <span role="img" aria-label={t('knockouts', { count })}><Icon name="star" />{count}</span>
  {/key}
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    font-weight: 600;
    animation: pop-in 400ms var(--bounce);
  }

  span :global(svg) {
    width: 1.1em;
    height: 1.1em;
    fill: var(--yellow);
    stroke: var(--outline);
    stroke-width: 1.8;
  }
</style>
