<!--
  The board with its tray, as large as its parent allows. With a controller, the pieces can be
  moved.
-->
<script lang="ts">
  import type { Layout } from '$generated/types/pentomino/Layout';
  import type { View } from '$generated/types/pentomino/View';
  import { arrange } from './arrange';
  import type { Controller } from './controller.svelte';
  import { steerByKey } from './keys';
  import { outline, sizeOf, type Cell } from './outline';
  import Picture from './Picture.svelte';
  import Piece from './Piece.svelte';
  import { PointerInput } from './pointerInput';
  import { cellNames, pieceName, t } from './text';

  interface Props {
    layout: Layout;
    view: View;
    controller?: Controller;
    /** The piece that a hint names. */
    marked?: number;
  }
  const { layout, view, controller, marked }: Props = $props();

  let [width, height] = $state([0, 0]);
  let stage: HTMLElement | undefined = $state();

  const [rows, columns] = $derived(sizeOf(layout.board));
  const isFixed = (piece: number) => layout.fixed.some((one) => one.piece === piece);
  const loose = $derived([...layout.pieces.keys()].filter((piece) => !isFixed(piece)));
  const { cellPixels, isTurned, corner, size, scale, homes } = $derived(
    arrange(layout, loose, width, height),
  );

  function cellAt(x: number, y: number): Cell {
    const box = stage?.getBoundingClientRect() ?? new DOMRect();
    const [down, across] = isTurned ? [box.right - x, y - box.top] : [y - box.top, x - box.left];
    return [down / cellPixels + corner[0] - 0.5, across / cellPixels + corner[1] - 0.5];
  }

  const pointerInput = $derived(controller && new PointerInput(() => controller, cellAt));
  const middle = ([row, column]: Cell = [0, 0]): Cell => [row + 0.5, column + 0.5];

  function poseOf(piece: number) {
    const cells = layout.pieces[piece]?.cells ?? [];
    const laid = [...layout.fixed, ...view.placed].find((one) => one.piece === piece);
    const name = pieceName(layout, piece);
    const turn = controller?.orientations[piece]?.turn ?? 0;
    const label = !laid
      ? t('inTray', { name })
      : t(isFixed(piece) ? 'fixedOn' : 'onCells', { name, cells: cellNames(laid.cells) });
    if (controller?.held?.piece === piece) {
      const { held, aim } = controller;
      const at = middle(aim?.fits ? aim.laid.cells[held.grip] : held.at);
      const states = { held: true, carried: held.by !== 'rest', misfit: aim?.fits === false };
      return { pivot: middle(cells[held.grip]), at, turn, scale: 1, states, label };
    }
    const states = {
      spare: !laid,
      fixed: isFixed(piece),
      selected: controller?.selected === piece,
      marked: marked === piece,
      cheering: view.key !== null,
    };
    if (laid)
      return {
        pivot: middle(cells[0]),
        at: middle(laid.at),
        turn: laid.turn,
        scale: 1,
        states,
        label,
      };
    const [tall, wide] = sizeOf(cells);
    const pivot: Cell = [tall / 2, wide / 2];
    return { pivot, at: homes[loose.indexOf(piece)] ?? pivot, turn, scale, states, label };
  }

  function activate(piece: number) {
    if (controller?.held?.piece === piece) controller.drop();
    else controller?.pickUpInPlace(piece);
  }
</script>

<svelte:window
  onpointermove={(event) => pointerInput?.move(event)}
  onpointerup={(event) => pointerInput?.up(event)}
  onpointercancel={(event) => pointerInput?.up(event)}
  onkeydown={(event) => controller && steerByKey(controller, event, isTurned)}
/>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (its pieces are buttons) -->
<div
  class={['workbench', { carrying: controller?.held && controller.held.by !== 'rest' }]}
  role="group"
  aria-label={t('pieces')}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdown={(event) => pointerInput?.down(event)}
  onmousedown={(event) => event.button === 2 && pointerInput?.rightClick(event)}
  oncontextmenu={(event) => controller && event.preventDefault()}
  onwheel={(event) => pointerInput?.wheel(event)}
>
  {#if width > 0}
    <div
      class="stage"
      style:font-size="{cellPixels}px"
      style:width="{size[1]}em"
      style:height="{size[0]}em"
      style:rotate={isTurned ? '90deg' : undefined}
      bind:this={stage}
    >
      <div
        class="board"
        style:inset="{-corner[0]}em auto auto {-corner[1]}em"
        style:width="{columns}em"
        style:height="{rows}em"
        data-board
      >
        <div class="box"><Picture board={layout.board} /></div>
        {#each layout.pieces as piece, number (number)}
          <Piece
            {piece}
            {number}
            {...poseOf(number)}
            onactivate={controller && !isFixed(number) ? () => activate(number) : undefined}
          />
        {/each}
        {#if controller?.aim}
          {#key controller.refusals}
            <svg
              class={['aim', { fits: controller.aim.fits }]}
              viewBox="0 0 {columns} {rows}"
              aria-hidden="true"
            >
              <path d={outline(controller.aim.laid.cells, -0.02)} />
            </svg>
          {/key}
        {/if}
      </div>
    </div>
  {/if}
  {#if controller}<p class="unseen">
      {t('freeCells', { cells: cellNames(controller.freeCells) })}
    </p>{/if}
</div>

<style>
  .workbench {
    position: relative;
    height: 100%;
    touch-action: none;
    user-select: none;
  }

  .carrying,
  .carrying :global(button) {
    cursor: grabbing;
  }

  .stage {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }

  .board,
  .box,
  .aim {
    position: absolute;
  }

  .box {
    inset: -0.3em;
  }

  .aim {
    inset: 0;
    z-index: 3;
    overflow: visible;
    fill: var(--red);
    fill-opacity: 0.25;
    fill-rule: evenodd;
    stroke: var(--red);
    stroke-dasharray: 0.2 0.14;
    stroke-width: 0.08;
    pointer-events: none;
    animation: shake 60ms 3 alternate;
  }

  .aim.fits {
    fill: none;
    stroke: var(--green);
    stroke-dasharray: none;
    stroke-width: 0.11;
  }

  @keyframes shake {
    from {
      translate: 0.06em 0;
    }
  }
</style>
