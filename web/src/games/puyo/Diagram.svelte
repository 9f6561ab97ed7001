<!--
  A corner of a field, before and after a move. Lower-case letters are about to pop, and x marks the
  cell that loses the game.
-->
<script lang="ts">
  import GridCanvas from '../../lib/ui/GridCanvas.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { token } from '../../lib/ui/tokens';
  import { ROWS } from './draw/grid';
  import { paintStacks } from './draw/stacks';

  const { fields }: { fields: readonly [string, string] } = $props();

  const SIZE = 4;
  const POPS = /[rgby]/;

  const isChain = $derived(POPS.test(fields[1]));

  function paint(context: CanvasRenderingContext2D, cell: number, text: string, link: number) {
    const rows = text.split(' ');
    const spots = rows.flatMap((line, top) =>
      [...line].map((letter, column) => ({ letter, column, row: SIZE - 1 - top })),
    );
    const field = rows.map((line) => line.replace('x', '.').toUpperCase());
    const cells = spots.filter(({ letter }) => POPS.test(letter));
    const popping = { link, cells, starts: 0, bursts: 1 };
    const view = { field, popping, falls: [], poppingRows: SIZE };

    context.save();
    context.translate(0, (SIZE - ROWS) * cell);
    paintStacks(context, cell, view, {
      time: 0,
      expressionAt: () => (fields[0].includes('x') && link > 1 ? 'dizzy' : 'open'),
      isStill: true,
      isFrozen: true,
      showsLinks: isChain,
    });
    context.restore();
    if (text.includes('x')) paintCross(context, cell, text.indexOf('x'));
  }

  function paintCross(context: CanvasRenderingContext2D, cell: number, column: number) {
    context.save();
    context.setTransform(cell / 10, 0, 0, cell / 10, column * cell, 0);
    Object.assign(context, { strokeStyle: token('red'), lineWidth: 1.5, lineCap: 'round' });
    context.stroke(new Path2D('M3 3l4 4m0-4L3 7'));
    context.restore();
  }
</script>

<div class="diagram">
  {#each fields as text, index (index)}
    {#if index > 0}<Icon name="right" />{/if}
    <GridCanvas
      columns={SIZE}
      rows={SIZE}
      paint={(context, cell) => paint(context, cell, text, index + 1)}
    />
  {/each}
</div>

<style>
  .diagram {
    display: grid;
    grid-template-columns: minmax(0, 7rem) auto minmax(0, 7rem);
    gap: var(--space-2);
    place-content: center;
    align-items: center;
    padding: var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
  }
</style>
