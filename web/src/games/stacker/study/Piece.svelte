<script lang="ts">
  import { paintRows, SHAPES } from '../draw/tiles';
  import GridCanvas from '../../../lib/ui/GridCanvas.svelte';

  const { piece }: { piece: string } = $props();

  const rows = $derived(SHAPES[piece] ?? []);
  const columns = $derived(rows[0]?.length ?? 1);
</script>

<div role="img" aria-label={piece} style:width="{columns / 2}em">
  <GridCanvas
    {columns}
    rows={rows.length}
    paint={(context, cell) => paintRows(context, rows, 'marked', [0, 0], cell)}
  />
</div>
