<!-- Shows the pending garbage. -->
<script lang="ts">
  import { t } from './text';
  import TraySymbol from './TraySymbol.svelte';

  const { count, symbols }: { count: number; symbols: number[] } = $props();
</script>

<div class={['tray', { waiting: count > 0 }]} role="img" aria-label={t('tray', { count })}>
  {#each symbols as worth, slot (`${slot} ${worth}`)}
    <TraySymbol {worth} />
  {/each}
  {#if count > 0}<strong>{count}</strong>{/if}
</div>

<style>
  .tray {
    display: flex;
    align-items: center;
    height: 0.92em;
    padding: 0 0.16em;
    border: 0.05em solid var(--line);
    border-radius: var(--radius-pill);
    background: var(--sunken);
  }

  .waiting {
    border-color: var(--accent-text);
    background: var(--accent-wash);
  }

  strong {
    margin: 0 0.2em 0 auto;
    color: var(--accent-text);
    font-size: max(0.52em, 0.7rem);
  }
</style>
