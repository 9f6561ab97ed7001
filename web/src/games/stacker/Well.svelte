<!-- The frame, the meter and the canvases of one board. Its font size is the size of a cell. -->
<script lang="ts">
  import type { Event } from '$generated/types/stacker/Event';
  import type { PieceView } from '$generated/types/stacker/PieceView';
  import type { View } from '$generated/types/stacker/View';
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { BoardSource } from '../../features/play/boardSource.svelte';
  import GridCanvas from '../../lib/ui/GridCanvas.svelte';
  import { token } from '../../lib/ui/tokens';
  import { Effects, EFFECTS_MS } from './draw/effects';
  import { COLUMNS, isInDanger, ROWS, topOf } from './draw/grid';
  import { paintRows, paintTile } from './draw/tiles';

  interface Props {
    boards: BoardSource<View, Event>;
    seat: number;
    hasGhost?: boolean;
    hasMarks?: boolean;
    /** This is drawn under the pieces, so that it never hides one. */
    backdrop?: Snippet;
    children?: Snippet;
  }
  const { boards, seat, hasGhost = true, hasMarks = true, backdrop, children }: Props = $props();

  let well: HTMLElement | undefined = $state();
  let lastLock = $state(-Infinity);

  const view = $derived(boards.views[seat]);
  const look = $derived(hasMarks ? 'marked' : 'plain');
  const effects = $derived.by(() => {
    void boards.epoch;
    return new Effects();
  });
  // These are strings, so that a new view in which nothing has moved causes no repaint.
  const stack = $derived.by(() => {
    const rows = view?.board.toReversed() ?? [];
    for (const gap of view?.gaps ?? []) rows.splice(gap, 0, '');
    return rows.reverse().join(' ');
  });
  const inHand = $derived(JSON.stringify(view?.piece ?? null));
  const isLively = $derived(boards.now - lastLock < EFFECTS_MS);

  $effect(() =>
    boards.listen((whose, event) => {
      if (whose !== seat) return;
      if (event.kind === 'raised') jolt(-0.12 * Math.sqrt(event.lines), 260);
      if (event.kind !== 'locked') return;
      effects.onEvent(event);
      lastLock = performance.now();
      if (event.sent >= 4) jolt(0.22, 260);
    }),
  );

  function jolt(cells: number, ms: number) {
    if (prefersReducedMotion.current) return;
    well?.animate(
      [0, 1, -0.3, 0].map((part) => ({ translate: `0 ${part * cells}em` })),
      ms,
    );
  }

  function paintStack(context: CanvasRenderingContext2D, cell: number) {
    const rows = stack.split(' ');
    paintRows(context, rows, look, [0, ROWS - rows.length], cell);
  }

  function paintMoving(context: CanvasRenderingContext2D, cell: number) {
    if (isLively) effects.paint(context, cell, boards.now);
    boards.overlay?.(context, cell, seat);
    const piece: PieceView | null = JSON.parse(inHand);
    if (!piece) return;
    const { at, cells, drop, locking } = piece;
    if (hasGhost && drop > 0) {
      for (const [x, y] of cells)
        paintTile(context, at.pose.piece, 'ghost', x, topOf(y - drop), cell);
    }
    for (const [x, y] of cells) paintTile(context, at.pose.piece, look, x, topOf(y), cell);
    // The piece fades as its lock delay runs out.
    context.fillStyle = token('white');
    context.globalAlpha = locking / 220;
    for (const [x, y] of cells) context.fillRect(x * cell, topOf(y) * cell, cell, cell);
    context.globalAlpha = 1;
  }
</script>

<div class={['well', { lost: view?.hasLost, danger: view && isInDanger(view) }]} bind:this={well}>
  <div class="walls">
    {#if view?.course === 'versus'}
      <div class="meter">
        {#each view.meter as { lines, frames }, index (index)}
          <i class={{ ripe: frames === 0 }} style:height="{lines}em"></i>
        {/each}
      </div>
    {/if}
    <div class="floor">{@render backdrop?.()}</div>
  </div>
  <div class="canvas settled"><GridCanvas columns={COLUMNS} rows={ROWS} paint={paintStack} /></div>
  <div class="canvas"><GridCanvas columns={COLUMNS} rows={ROWS} paint={paintMoving} /></div>
  {@render children?.()}
</div>

<style>
  .well {
    position: relative;
    width: 11em;
    height: 22.2em;
  }

  .well:not(:has(.meter)) {
    left: -0.3em;
  }

  /* The frame is padding: a border's width is rounded, which would put the cells off the grid. */
  .walls {
    position: absolute;
    inset: 2em 0 0 auto;
    display: flex;
    gap: 0.15em;
    padding: 0 0.2em 0.2em;
    border-radius: 0.15em 0.15em 0.5em 0.5em;
    background: var(--side);
    box-shadow: 0 0.14em 0 var(--side-edge);
  }

  .floor {
    position: relative;
    width: 10em;
    overflow: hidden;
    border-radius: 0 0 0.2em 0.2em;
    background: repeating-conic-gradient(var(--well) 0 25%, var(--well-check) 0 50%) 0 0 / 2em 2em;
  }

  .floor::before {
    position: absolute;
    inset: 0 0 auto;
    height: 5em;
    background: linear-gradient(var(--red), transparent);
    content: '';
    opacity: 0;
    transition: opacity 300ms;
  }

  .danger .floor::before {
    opacity: 0.3;
  }

  .meter {
    display: flex;
    width: 0.45em;
    flex-direction: column-reverse;
    overflow: hidden;
    border-radius: 0 0 0.1em 0.3em;
    background: var(--well);
  }

  i {
    flex: none;
    border-top: 0.1em solid var(--well);
    background: var(--yellow);
  }

  /* Garbage is striped once it is ready to enter the board. */
  .ripe {
    background: repeating-linear-gradient(-45deg, var(--yellow) 0 0.25em, var(--outline) 0 0.5em);
  }

  .canvas {
    position: absolute;
    bottom: 0.2em;
    left: 0.8em;
    width: 10em;
  }

  .lost .settled {
    filter: saturate(0.1);
    opacity: 0.7;
    transition: 600ms;
  }
</style>
