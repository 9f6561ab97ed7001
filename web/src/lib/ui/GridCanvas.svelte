<!-- A canvas of square cells, each a whole number of device pixels, as wide as its parent. It is
  painted again whenever state that `paint` reads has changed. -->
<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';

  interface Props {
    columns: number;
    rows: number;
    paint: (context: CanvasRenderingContext2D, cell: number) => void;
  }
  const { columns, rows, paint }: Props = $props();

  let canvas: HTMLCanvasElement | undefined = $state();
  let box: DOMRectReadOnly | undefined = $state.raw();
  const ratio = $derived(devicePixelRatio.current ?? 1);
  const cell = $derived(Math.round(((box?.width ?? 0) * ratio) / columns));

  $effect(() => {
    const context = canvas?.getContext('2d');
    if (!context || cell === 0) return;
    context.clearRect(0, 0, columns * cell, rows * cell);
    paint(context, cell);
  });
</script>

<div bind:contentRect={box} style:aspect-ratio="{columns} / {rows}">
  <canvas
    bind:this={canvas}
    width={columns * cell}
    height={rows * cell}
    style:width="{(columns * cell) / ratio}px"
  ></canvas>
</div>

<style>
  div {
    position: relative;
    width: 100%;
  }

  canvas {
    position: absolute;
    bottom: 0;
    left: 0;
  }
</style>
