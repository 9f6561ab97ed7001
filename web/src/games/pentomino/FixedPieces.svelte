<!-- A board in the editor. The pieces placed on it become the puzzle's fixed pieces. -->
<script lang="ts">
  import type { Layout } from '$generated/types/pentomino/Layout';
  import type { Placement } from '$generated/types/pentomino/Placement';
  import { PentominoAttempt } from '$generated/wasm/asobiba_wasm_pentomino';
  import { untrack } from 'svelte';
  import { Controller } from './controller.svelte';
  import Tools from './Tools.svelte';
  import BoardAndTray from './BoardAndTray.svelte';

  interface Props {
    /** The layout without any fixed pieces. */
    layout: Layout;
    fixed: Placement[];
    onchange: (fixed: Placement[]) => void;
  }
  const { layout, fixed, onchange }: Props = $props();

  const controller = untrack(() => new Controller(layout, new PentominoAttempt(layout.link)));
  untrack(() => fixed.forEach((place) => controller.act({ place })));

  $effect(() => onchange(controller.view.placed));
</script>

<div><BoardAndTray {layout} view={controller.view} {controller} /></div>
<Tools {controller} />

<style>
  div {
    height: min(58dvh, 100vw);
  }
</style>
