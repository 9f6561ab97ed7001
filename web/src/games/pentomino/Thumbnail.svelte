<!-- A puzzle's board, with one of its solutions if a key is given. -->
<script lang="ts">
  import { solutionOf } from '$generated/wasm/asobiba_wasm_pentomino';
  import { layoutOf } from './catalogue';
  import Picture from './Picture.svelte';

  const { link, key }: { link: string; key?: string } = $props();

  const layout = $derived(layoutOf(link));
</script>

{#if layout}
  <Picture
    board={layout.board}
    pieces={layout.pieces}
    laid={(key && JSON.parse(solutionOf(link, key))) || layout.fixed}
  />
{/if}
