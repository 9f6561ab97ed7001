<!-- One piece, which glides to its position. One em is one cell. -->
<script lang="ts">
  import type { Piece } from '$generated/types/pentomino/Piece';
  import { colourOf, outline, sizeOf, type Cell } from './outline';
  import { options } from './saved';

  interface Props {
    piece: Piece;
    number: number;
    /** The point of the piece that lies on the board's point `at`. The piece rotates about it. */
    pivot: Cell;
    at: Cell;
    turn: number;
    scale: number;
    states: Record<string, boolean>;
    label: string;
    /** Without this, the piece is not interactive. */
    onactivate?: () => void;
  }
  const { piece, number, pivot, at, turn, scale, states, label, onactivate }: Props = $props();

  const [height, width] = $derived(sizeOf(piece.cells));
  const mirror = $derived(turn < 4 ? 1 : -1);
  /** The angle accumulates, so that each rotation animates the short way round. */
  let quarters = 0;
  const angle = $derived.by(() => {
    const change = (((mirror * turn - quarters) % 4) + 5) % 4;
    return 90 * (quarters += change - 1);
  });
  const transform = $derived(
    `translate(${at[1]}em, ${at[0]}em) scale(${scale * mirror}, ${scale}) rotate(${angle}deg) translate(${-pivot[1]}em, ${-pivot[0]}em)`,
  );
  const [markRow, markColumn] = $derived(piece.cells[piece.cells.length >> 1] ?? [0, 0]);
</script>

<svelte:element
  this={onactivate ? 'button' : 'div'}
  role={onactivate ? undefined : 'img'}
  class={['piece', states]}
  style:transform
  style:width="{width}em"
  style:height="{height}em"
  style:--colour={colourOf(piece.letter, number)}
  style:--number={number}
  data-piece={number}
  data-turn={turn}
  aria-label={label}
  onclick={({ detail }: MouseEvent) => detail === 0 && onactivate?.()}
>
  <svg viewBox="0 0 {width} {height}" aria-hidden="true">
    <path class="body" d={outline(piece.cells)} />
    <path class="gleam" d={outline(piece.cells, 0.17, 0.12)} />
    {#each piece.cells as [y, x] (`${y} ${x}`)}<rect {x} {y} width="1" height="1" />{/each}
    {#if piece.letter && (options.letters || states.marked)}
      <text
        transform="translate({markColumn + 0.5} {markRow + 0.5}) rotate({-angle}) scale({mirror /
          100} .01)"
      >
        {piece.letter}
      </text>
    {/if}
  </svg>
</svelte:element>

<style>
  .piece {
    position: absolute;
    top: 0;
    left: 0;
    outline: none;
    cursor: grab;
    pointer-events: none;
    touch-action: none;
    transform-origin: 0 0;
    transition: transform 200ms cubic-bezier(0.2, 0.9, 0.3, 1);
  }

  div.piece {
    cursor: default;
  }

  svg {
    display: block;
    overflow: visible;
    fill: none;
    fill-rule: evenodd;
  }

  rect {
    pointer-events: fill;
  }

  /* A piece in the tray is small, so its whole bounding box is clickable. */
  .spare {
    pointer-events: auto;
  }

  .body {
    fill: var(--colour);
    stroke: var(--outline);
    stroke-width: 0.06;
  }

  .gleam {
    fill: var(--white);
    opacity: 0.2;
  }

  text {
    fill: var(--outline);
    font-size: 55px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .fixed .body {
    fill: color-mix(in oklch, var(--colour) 30%, var(--stone));
    stroke-dasharray: 0.15 0.1;
  }

  .selected {
    z-index: 1;
  }

  button:hover .gleam,
  .spare.selected .gleam {
    opacity: 0.4;
  }

  .held {
    z-index: 2;
    filter: drop-shadow(0 0 0.15em var(--card-edge));
    transition-duration: 90ms;
  }

  .held.carried rect {
    pointer-events: none;
  }

  .misfit {
    opacity: 0.8;
  }

  .piece:focus-visible .body,
  .marked .body {
    stroke: var(--focus);
    stroke-width: 0.16;
  }

  .marked {
    z-index: 1;
  }

  .marked svg {
    animation: throb 350ms ease-in-out 8 alternate;
  }

  .cheering svg {
    animation: throb 260ms ease-in-out calc(200ms + var(--number) * 45ms) 2 alternate;
  }

  @keyframes throb {
    to {
      filter: brightness(1.25);
      scale: 1.05;
    }
  }
</style>
