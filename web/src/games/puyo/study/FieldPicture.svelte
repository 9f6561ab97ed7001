<!-- A field's lowest rows, as wide as its parent. -->
<script lang="ts">
  import { COLUMNS, ROWS } from '../draw/grid';
  import GridCanvas from '../../../lib/ui/GridCanvas.svelte';
  import { paintField } from './grid';

  const { rows, height = ROWS }: { rows: string[]; height?: number } = $props();

  function paint(context: CanvasRenderingContext2D, cell: number) {
    context.save();
    context.translate(0, (height - ROWS) * cell);
    paintField(context, cell, rows);
    context.restore();
  }
</script>

<div><GridCanvas columns={COLUMNS} rows={height} {paint} /></div>

<style>
  div {
    padding: 0.2rem;
    border: 2px solid var(--line);
    border-radius: var(--radius-s);
    background: var(--well);
  }
</style>
