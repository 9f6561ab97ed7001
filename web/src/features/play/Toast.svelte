<!-- A short status message on top of a game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<p role="status">{@render children()}</p>

<style>
  p {
    position: fixed;
    top: calc(env(safe-area-inset-top) + var(--space-1));
    left: 50%;
    z-index: 5;
    padding: 0.1em 0.9em;
    border-radius: var(--radius-pill);
    background: var(--ink);
    color: var(--card);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
    pointer-events: none;
    translate: -50% 0;
  }
</style>
