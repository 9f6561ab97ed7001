<!-- A card of the lobby, whose children are the items of a list of rooms. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { heading, children }: { heading: Snippet; children: Snippet } = $props();
</script>

<section class="card panel">
  <div class="row">{@render heading()}</div>
  <ul>{@render children()}</ul>
</section>

<style>
  section {
    grid-column: 1 / -1;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-3);
  }
</style>
