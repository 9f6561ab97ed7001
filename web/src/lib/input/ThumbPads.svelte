<!-- The touch controls: a pad under each thumb, or a stacked pair of pads for each of two people. -->
<script lang="ts" module>
  import type { IconName } from '../ui/icons';

  /** A game's rows of keys for the left thumb and for the right one, each named like its icon. */
  export type ThumbKeys = [IconName[][], IconName[][]];
</script>

<script lang="ts">
  import type { Controls } from './controls';
  import TouchButtons from './TouchButtons.svelte';

  interface Props {
    controls: Controls;
    keys: ThumbKeys;
    nameOf: (key: string) => string;
    isUsed?: (key: string) => boolean;
    isShared: boolean;
  }
  const { controls, keys, nameOf, isUsed = () => true, isShared }: Props = $props();
</script>

{#snippet pad(seat: number, thumb: 0 | 1)}
  {#each isShared ? [keys[thumb].flat()] : keys[thumb] as row (row[0])}
    <TouchButtons {controls} {seat} keys={row.filter(isUsed)} {nameOf} isAccented={thumb === 1} />
  {/each}
{/snippet}

{#each [0, 1] as const as side (side)}
  <div style:flex-grow={isShared ? 1 : keys[side][0]?.length}>
    {#if isShared}
      {@render pad(side, 1)}
      {@render pad(side, 0)}
    {:else}
      {@render pad(0, side)}
    {/if}
  </div>
{/each}

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
</style>
