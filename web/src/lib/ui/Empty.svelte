<!-- The placeholder for an empty list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from './Avatar.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="empty">
  <div><Avatar level={1} mood="happy" /></div>
  <p class="soft">{@render children()}</p>
</div>

<style>
  .empty {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    padding-block: var(--space-4);
    text-align: center;
  }

  .empty div {
    width: 4.5rem;
  }
</style>
