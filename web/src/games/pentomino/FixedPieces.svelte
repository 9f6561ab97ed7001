<!-- A bench in the editor, whose pieces on the board become the puzzle's fixed ones. -->
<script lang="ts">
  import type { Layout } from '$generated/types/pentomino/Layout';
  import type { Placement } from '$generated/types/pentomino/Placement';
  import { PentominoAttempt } from '$generated/wasm/asobiba_wasm_pentomino';
  import { untrack } from 'svelte';
  import { Bench } from './bench.svelte';
  import Tools from './Tools.svelte';
  import Workbench from './Workbench.svelte';

  interface Props {
    /** With nothing fixed. */
    layout: Layout;
    fixed: Placement[];
    onchange: (fixed: Placement[]) => void;
  }
  const { layout, fixed, onchange }: Props = $props();

  const bench = untrack(() => new Bench(layout, new PentominoAttempt(layout.link)));
  untrack(() => fixed.forEach((place) => bench.act({ place })));

  $effect(() => onchange(bench.view.placed));
</script>

<div><Workbench {layout} view={bench.view} {bench} /></div>
<Tools {bench} />

<style>
  div {
    height: min(58dvh, 100vw);
  }
</style>
