<!-- The frame and the canvas of one field. Its font size is the size of a cell. -->
<script lang="ts">
  import type { Event } from '$generated/types/puyo/Event';
  import type { View } from '$generated/types/puyo/View';
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { BoardSource } from '../../features/play/boardSource.svelte';
  import GridCanvas from '../../lib/ui/GridCanvas.svelte';
  import { FieldPainter } from './draw/field';
  import { COLUMNS, ROWS } from './draw/grid';

  interface Props {
    boards: BoardSource<View, Event>;
    seat: number;
    showsGuide?: boolean;
    children?: Snippet;
  }
  const { boards, seat, showsGuide = false, children }: Props = $props();

  let well: HTMLElement | undefined = $state();
  const painter = $derived.by(() => {
    void boards.epoch;
    return new FieldPainter();
  });
  const hasWon = $derived(boards.winner === seat);

  $effect(() => {
    if (hasWon) painter.celebrate();
  });

  $effect(() =>
    boards.listen((whose, event) => {
      if (whose !== seat) return;
      painter.onEvent(event);
      if (event.kind === 'garbageLanded') shake(Math.sqrt(event.amount / 30));
    }),
  );

  function shake(weight: number) {
    if (prefersReducedMotion.current) return;
    const jolts = [0, 1, -0.55, 0.35, -0.15, 0].map((jolt) => ({
      translate: `0 ${jolt * weight * 0.45}em`,
    }));
    well?.animate(jolts, 220 + 300 * weight);
  }

  function paint(context: CanvasRenderingContext2D, cell: number) {
    const { views, now, isFrozen, isStudied } = boards;
    const progress = boards.progress[seat] ?? 0;
    if (views[seat])
      painter.paint(context, cell, views[seat], {
        now,
        progress,
        showsGuide,
        hasWon,
        isFrozen,
        isStudied,
      });
    boards.overlay?.(context, cell, seat);
  }
</script>

<div class={['well', { lost: boards.views[seat]?.hasLost }]} bind:this={well}>
  <svg class="cross" viewBox="0 0 10 10" aria-hidden="true"><path d="M3 3l4 4m0-4L3 7" /></svg>
  <div class="canvas"><GridCanvas columns={COLUMNS} rows={ROWS} {paint} /></div>
  {@render children?.()}
</div>

<style>
  /* The frame is a shadow: a border's width is rounded, which would put the cells off the grid. */
  .well {
    position: relative;
    width: 6.4em;
    padding: 0.2em;
    border-radius: 0.5em;
    background:
      repeating-conic-gradient(var(--well) 0 25%, var(--well-check) 0 50%) 0 0 / 2em 2em content-box,
      var(--well);
    box-shadow:
      inset 0 0 0 0.14em var(--side),
      0 0.1em 0 var(--side-edge);
  }

  /* This is the striped band over the hidden row. */
  .well::before {
    position: absolute;
    inset: 0.14em 0.14em auto;
    height: 1.06em;
    border-radius: 0.36em 0.36em 0 0;
    background: linear-gradient(
        90deg,
        color-mix(in srgb, var(--side) 42%, var(--well)) 50%,
        color-mix(in srgb, var(--side) 18%, var(--well)) 50%
      )
      0 0 / 20%;
    content: '';
    mask:
      linear-gradient(#000 0 0) top / 100% 0.78em no-repeat,
      radial-gradient(closest-side, #000 95%, transparent) 0 100% / 10% 0.6em repeat-x;
  }

  .cross {
    position: absolute;
    top: 1.2em;
    left: 2.2em;
    width: 1em;
    stroke: var(--accent-text);
    stroke-linecap: round;
    stroke-width: 1.5;
  }

  .lost .canvas {
    filter: saturate(0.25);
    opacity: 0.75;
    transition: 700ms;
  }
</style>
