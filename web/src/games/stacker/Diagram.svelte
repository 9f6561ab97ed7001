<!-- A static board. A lower-case letter marks where that piece would land. -->
<script lang="ts">
  import GridCanvas from '../../lib/ui/GridCanvas.svelte';
  import { paintRows } from './draw/tiles';

  /** The rows are listed from the top. */
  const { rows, height = rows.length }: { rows: string[]; height?: number } = $props();

  const columns = $derived(rows[0]?.length ?? 10);

  function paint(context: CanvasRenderingContext2D, cell: number) {
    const at: [number, number] = [0, height - rows.length];
    const ghosts = rows.map((row) => row.replace(/[^a-z]/g, '.').toUpperCase());
    paintRows(
      context,
      rows.map((row) => row.replace(/[a-z]/g, '.')),
      'marked',
      at,
      cell,
    );
    paintRows(context, ghosts, 'ghost', at, cell);
  }
</script>

<div><GridCanvas {columns} rows={height} {paint} /></div>

<style>
  div {
    width: 100%;
    padding: 0.2rem;
    border: 2px solid var(--line);
    border-radius: var(--radius-s);
    background: var(--well);
  }
</style>
