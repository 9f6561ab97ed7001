<!-- Lays a match out over the whole window. `--cell` is the size of a board's cell, and everything
  on the stage is measured in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** On an upright phone, `facing` shrinks the rival's board and `even` does not. */
    shape: 'facing' | 'even' | 'alone';
    seats: number;
    /** A board's width and height in cells, with all that is attached to it. */
    boardSize: [number, number];
    bar: Snippet;
    board: Snippet<[seat: number]>;
    next: Snippet<[seat: number]>;
    plate: Snippet<[seat: number]>;
    /** Beside a board, where there is room: its keys. */
    hints: Snippet<[seat: number]>;
    /** In the rival's place when playing alone. */
    tools?: Snippet;
    thumbs?: Snippet;
    /** Below the stage, which shrinks to make room. */
    footer?: Snippet;
    isCovered: boolean;
    children: Snippet;
  }
  const {
    shape,
    seats,
    boardSize,
    bar,
    board,
    next,
    plate,
    hints,
    tools,
    thumbs,
    footer,
    isCovered,
    children,
  }: Props = $props();
</script>

<main style:--board-width={boardSize[0]} style:--board-height={boardSize[1]}>
  <div class="window">
    <div class={['stage', shape, { 'has-thumbs': thumbs, covered: isCovered }]}>
      <div class="bar">{@render bar()}</div>
      {#each { length: seats }, seat}
        <div class="plate seat{seat}">{@render plate(seat)}</div>
        <div class="board seat{seat}">{@render board(seat)}</div>
        <div class="next seat{seat}">{@render next(seat)}</div>
        <div class="hints seat{seat}">{@render hints(seat)}</div>
      {/each}
      {#if shape === 'alone'}<div class="tools">{@render tools?.()}</div>{/if}
      {#if thumbs}<div class="thumbs">{@render thumbs()}</div>{/if}
      {@render children()}
    </div>
  </div>
  {@render footer?.()}
</main>

<style>
  main {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    touch-action: none;
    user-select: none;
  }

  .window {
    position: relative;
    overflow: hidden;
    container-type: size;
  }

  .covered :is(.board, .next) :global(canvas) {
    visibility: hidden;
  }

  .stage {
    --cell: min(100cqh / (var(--board-height) + 0.4), 100cqw / (2 * var(--board-width) + 11));
    --face-size: calc(2.7 * var(--cell));
    display: grid;
    grid-template:
      '.      board0 next0 next1 board1 .     ' auto
      'plate0 board0 bar   bar   board1 plate1' auto
      'hints0 board0 bar   bar   board1 hints1' 1fr
      / minmax(0, 1fr) auto auto auto auto minmax(0, 1fr);
    column-gap: calc(0.25 * var(--cell));
    height: 100%;
    padding-block: calc((100cqh - var(--board-height) * var(--cell)) / 2);
  }

  .seat0 {
    --side: var(--accent);
    --side-edge: var(--accent-edge);
  }

  .seat1 {
    --side: var(--rival);
    --side-edge: var(--rival-edge);
  }

  .board,
  .next {
    font-size: var(--cell);
  }

  .next {
    padding-top: 1.1em;
  }

  .plate {
    min-width: 0;
    font-size: max(0.44 * var(--cell), 0.85rem);
  }

  .hints {
    align-self: end;
    padding-bottom: var(--cell);
    font-size: max(0.27 * var(--cell), 0.7rem);
  }

  .bar {
    display: flex;
    flex-direction: column;
    grid-area: bar;
    gap: calc(0.3 * var(--cell));
    align-items: center;
    justify-content: end;
    width: 0;
    min-width: 100%;
    padding-bottom: var(--cell);
    font-size: max(0.38 * var(--cell), 0.8rem);
    text-align: center;
  }

  .tools {
    grid-area: tools;
    font-size: max(0.32 * var(--cell), 0.8rem);
  }

  .plate.seat0 {
    grid-area: plate0;
  }
  .plate.seat1 {
    grid-area: plate1;
  }
  .board.seat0 {
    grid-area: board0;
  }
  .board.seat1 {
    grid-area: board1;
  }
  .next.seat0 {
    grid-area: next0;
  }
  .next.seat1 {
    grid-area: next1;
  }
  .hints.seat0 {
    grid-area: hints0;
  }
  .hints.seat1 {
    grid-area: hints1;
  }

  .has-thumbs .hints {
    display: none;
  }

  .thumbs {
    display: flex;
    gap: var(--space-4);
    justify-content: space-between;
  }

  .thumbs > :global(*) {
    flex: 1;
  }

  @container (orientation: landscape) {
    .bar {
      --clock-size: 1.7em;
    }

    .plate,
    .hints {
      width: min(100% - var(--space-2), 5 * var(--cell));
    }

    .plate.seat0,
    .hints.seat0 {
      justify-self: end;
    }

    .alone {
      grid-template:
        '.      board0 next0 tools' auto
        'plate0 board0 bar   tools' auto
        'hints0 board0 bar   tools' 1fr
        / minmax(0, 1.2fr) auto max(2.4 * var(--cell), 3.6rem) minmax(0, 1fr);
    }

    .tools {
      align-self: start;
      width: min(100% - var(--space-3), max(4.4 * var(--cell), 10rem));
      padding-top: calc(1.1 * var(--cell));
    }

    /* In the corners, beside the boards. */
    .thumbs {
      position: absolute;
      inset: auto var(--space-2) var(--space-3);
      height: 5.5rem;
      pointer-events: none;
    }

    .thumbs > :global(*) {
      max-width: min(18rem, 50cqw - (var(--board-width) + 2.7) * var(--cell) - var(--space-2));
      pointer-events: auto;
    }

    .has-thumbs.even .thumbs {
      height: 8.5rem;
    }

    .has-thumbs .plate {
      grid-row: 1 / 3;
      padding-top: var(--cell);
    }
  }

  @container (orientation: portrait) {
    .stage {
      --thumbs: 0rem;
      --above: 3.6rem;
      --across: calc(1.5 * var(--board-width) + 0.6);
      --cell: min(
        (100cqh - var(--above) - var(--thumbs)) / (var(--board-height) + 0.2),
        100cqw / var(--across)
      );
      --face-size: 2.6rem;
      --plate-direction: row;
      --plate-align: start;
      --bubble-top: 0.1rem;
      grid-template:
        'plate0 bar' var(--above)
        'board0 next0' auto
        'board0 plate1' 1fr
        'board0 next1' auto
        'board0 board1' auto
        / calc(var(--board-width) * var(--cell)) calc(var(--board-width) * var(--cell) / 2);
      place-content: center;
      column-gap: calc(0.2 * var(--cell));
      padding: 0 0 var(--thumbs);
    }

    .has-thumbs {
      --thumbs: clamp(5.5rem, 17cqh, 10rem);
    }

    .hints {
      display: none;
    }

    .plate {
      align-self: center;
    }

    .bar {
      --caption-wrap: nowrap;
      flex-direction: row;
      gap: var(--space-2);
      padding: 0;
      font-size: var(--text-s);
      text-align: right;
    }

    .thumbs {
      position: absolute;
      inset: auto var(--space-3) var(--space-3);
      height: calc(var(--thumbs) - 2 * var(--space-3));
    }

    .facing {
      --overlay-right: calc(var(--board-width) * var(--cell) / 2);
      grid-template-rows: var(--above) auto auto auto auto;
    }

    .facing .board.seat1,
    .facing .next.seat1 {
      font-size: calc(var(--cell) / 2);
    }

    .facing .board.seat1 {
      align-self: end;
    }

    .facing .next.seat1 {
      --next-label: none;
      align-self: end;
      padding: 0;
    }

    .facing .plate.seat1 {
      --face-size: calc(1.05 * var(--cell));
      align-self: end;
    }

    .alone {
      grid-template-areas: 'plate0 bar' 'board0 next0' 'board0 tools';
      grid-template-rows: var(--above) auto auto;
    }

    .tools {
      align-self: end;
      padding-bottom: var(--cell);
    }

    .even {
      --across: calc(2 * var(--board-width) + 0.6);
      --cell: min(
        (100cqh - 2 * var(--above) - var(--thumbs)) / (var(--board-height) + 2.8),
        100cqw / var(--across)
      );
      --next-label: none;
      grid-template:
        'bar    bar' var(--above)
        'plate0 plate1' var(--above)
        'next0  next1' auto
        'board0 board1' auto
        / calc(var(--board-width) * var(--cell)) calc(var(--board-width) * var(--cell));
    }

    .even .bar {
      justify-content: center;
      gap: var(--space-4);
    }

    .even .next {
      padding: 0 0 0.1em;
    }
  }
</style>
