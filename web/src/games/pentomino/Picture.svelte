<!-- A board and the pieces on it, as large as its parent allows. -->
<script lang="ts">
  import { colourOf, outline, sizeOf, type Cell } from './outline';

  interface Props {
    board: Cell[];
    pieces?: { letter: string | null }[];
    laid?: { piece: number; cells: Cell[] }[];
    /** Cells to ring in red. */
    marked?: Cell[];
  }
  const { board, pieces = [], laid = [], marked }: Props = $props();

  const RIM = 0.3;
  const [height, width] = $derived(sizeOf(board));
</script>

<svg viewBox="{-RIM} {-RIM} {width + 2 * RIM} {height + 2 * RIM}" aria-hidden="true">
  <path class="rim" d={outline(board, -0.14, 0.3)} />
  <path
    class="floor"
    d={board.map(([row, column]) => `M${column + 0.04} ${row + 0.04}h.92v.92h-.92z`).join('')}
  />
  {#each laid as { piece, cells } (piece)}
    <path class="piece" d={outline(cells)} style:fill={colourOf(pieces[piece]?.letter, piece)} />
  {/each}
  {#if marked}<path class="marked" d={outline(marked)} />{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill-rule: evenodd;
  }

  .rim {
    fill: var(--box-line);
    stroke: var(--wood);
    stroke-width: 0.28;
  }

  .floor {
    fill: var(--box-floor);
  }

  .marked {
    fill: var(--red);
    fill-opacity: 0.35;
    stroke: var(--red);
    stroke-width: 0.14;
  }

  .piece {
    stroke: var(--outline);
    stroke-width: 0.07;
    transform-box: fill-box;
    transform-origin: center;
    animation: var(--piece-entrance, none);
  }
</style>
