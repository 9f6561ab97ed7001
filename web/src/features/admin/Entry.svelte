<!-- One thing in an admin's list, with the buttons that act on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, details, children }: { title: string; details: Snippet; children: Snippet } =
    $props();
</script>

<div class="entry" role="group" aria-label={title}>
  <div class="words">
    <strong><bdi>{title}</bdi></strong>
    <p class="soft small">{@render details()}</p>
  </div>
  <div class="buttons">{@render children()}</div>
</div>

<style>
  .entry {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    padding-top: var(--space-3);
    border-top: 2px dashed var(--line);
  }

  .words {
    flex: 99 1 11rem;
    overflow-wrap: anywhere;
  }

  .buttons {
    flex: auto;
    flex-wrap: wrap;
  }
</style>
