<!-- The still scene behind a match. It fills its positioned parent. -->
<script lang="ts">
  import type { Anchor, Scene } from './backdrops';
  import { colourOf } from './paints';
  import { shapesOf } from './shapes';
  import { shrine } from './shrine';

  /** The rival's level, or null for a match between people. */
  const { level }: { level: number | null } = $props();

  /** A narrow window shows this much of the picture's width of 1440, at each anchor. */
  const LEAST_WIDTH = 700;
  /** How far across the picture each anchor is, and its alignment in the window. */
  const ANCHORS: Record<Anchor, [number, string]> = {
    topLeft: [0, 'xMinYMin'],
    top: [0.5, 'xMidYMin'],
    topRight: [1, 'xMaxYMin'],
    left: [0, 'xMinYMax'],
    bottom: [0.5, 'xMidYMax'],
    right: [1, 'xMaxYMax'],
  };

  let others: typeof import('./backdrops') | undefined = $state.raw();
  const scene: Scene | undefined = $derived(level === 1 ? shrine : others?.sceneOf(level));

  $effect.pre(() => {
    if (level !== 1)
      void import('./backdrops').catch(() => undefined).then((all) => (others = all));
  });
</script>

{#if scene}<div
    class="backdrop"
    style:background="linear-gradient({scene.sky.map(colourOf).join()} 80%)"
    aria-hidden="true"
  >
    {#each Object.entries(scene.layers) as [anchor, drawing] (drawing)}
      {const [part, alignment] = $derived(ANCHORS[anchor as Anchor])}
      <svg
        viewBox="{part * (1440 - LEAST_WIDTH)} 0 {LEAST_WIDTH} 900"
        preserveAspectRatio={alignment}
      >
        {#each shapesOf(drawing) as { paint, path, width, transform }, index (index)}
          <path
            d={path}
            {transform}
            stroke-width={width}
            style:fill={width ? undefined : colourOf(paint)}
            style:stroke={width ? colourOf(paint) : undefined}
          />
        {/each}
      </svg>
    {/each}
  </div>{/if}

<style>
  /* It has a layer of its own, so that a changing clock or score does not repaint it. */
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: -1;
    contain: strict;
    pointer-events: none;
    will-change: transform;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
