<!-- A bench in the editor, whose pieces on the board become the puzzle's fixed ones. -->
<script lang="ts">
  import type { Layout } from '$generated/types/pentomino/Layout';
  import { PentominoAttempt } from '$generated/wasm/asobiba_wasm_pentomino';
  import { untrack } from 'svelte';
  import { Bench } from './bench.svelte';
  import { draft } from './saved';
  import Tools from './Tools.svelte';
  import Workbench from './Workbench.svelte';

  /** With nothing fixed. */
  const { layout }: { layout: Layout } = $props();

  const bench = untrack(() => new Bench(layout, new PentominoAttempt(layout.link)));
  for (const place of draft.fixed) bench.act({ place });

  $effect(() => {
    draft.fixed = bench.view.placed.map(({ piece, turn, at }) => ({ piece, turn, at }));
  });
</script>

<div><Workbench {layout} view={bench.view} {bench} /></div>
<Tools {bench} />

<style>
  div {
    height: 58dvh;
  }
</style>
