<!-- Shows the classic board being solved, for the home page. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import Picture from './Picture.svelte';
  import { sample } from './sample';

  const PIECE_MS = 700;

  let shown = $state(9);

  $effect(() => {
    if (prefersReducedMotion.current) return;
    const timer = setInterval(() => (shown = (shown + 1) % (sample.laid.length + 4)), PIECE_MS);
    return () => clearInterval(timer);
  });
</script>

<div data-film>
  <Picture {...sample} laid={sample.laid.slice(0, shown)} />
</div>

<style>
  div {
    --piece-entrance: pop-in 350ms var(--bounce);
    height: 92cqh;
  }
</style>
