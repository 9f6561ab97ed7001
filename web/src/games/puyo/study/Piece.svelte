<!-- A pair as it appears: the pivot below. -->
<script lang="ts">
  import GridCanvas from '../../../lib/ui/GridCanvas.svelte';
  import { pairName } from './text';
  import { grid } from './grid';

  const { piece }: { piece: string } = $props();

  function paint(context: CanvasRenderingContext2D, cell: number) {
    [...piece].forEach((letter, index) => grid.paintCell(context, letter, 0, 1 - index, cell));
  }
</script>

<div role="img" aria-label={pairName(piece)}><GridCanvas columns={1} rows={2} {paint} /></div>

<style>
  div {
    width: 1em;
  }
</style>
