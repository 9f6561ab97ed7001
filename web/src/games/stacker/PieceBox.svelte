<!-- Pieces in a labelled frame, one above the other, as wide as its parent. -->
<script lang="ts">
  import GridCanvas from '../../lib/ui/GridCanvas.svelte';
  import { paintRows, SHAPES } from './draw/tiles';
  import { options } from './saved';

  interface Props {
    label: string;
    letters: string;
    slots: number;
    isSpent?: boolean;
  }
  const { label, letters, slots, isSpent = false }: Props = $props();

  const WIDTH = 4;
  const SLOT = 2.8;

  const shown = $derived(letters);
  const look = $derived(isSpent ? 'spent' : options.marks ? 'marked' : 'plain');

  function paint(context: CanvasRenderingContext2D, cell: number) {
    [...shown].forEach((letter, slot) => {
      const rows = SHAPES[letter] ?? [];
      const [width, height] = [rows[0]?.length ?? 0, rows.length];
      paintRows(
        context,
        rows,
        look,
        [(WIDTH - width) / 2, slot * SLOT + (SLOT - height) / 2],
        cell,
      );
    });
  }
</script>

<div class="box" role="img" aria-label="{label}: {[...letters].join(' ')}">
  <span>{label}</span>
  <div class={{ spent: isSpent }}><GridCanvas columns={WIDTH} rows={slots * SLOT} {paint} /></div>
</div>

<style>
  .box {
    overflow: hidden;
    border: 0.08em solid var(--side);
    border-radius: 0.35em;
    background: var(--well);
  }

  span {
    display: var(--box-label, block);
    background: var(--side);
    color: var(--on-accent);
    font-size: max(0.32em, 0.7rem);
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }

  .box div {
    padding: 4% 7%;
  }

  .spent {
    opacity: 0.6;
  }
</style>
