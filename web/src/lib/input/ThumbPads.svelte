<!-- The touch buttons: a pad under each thumb, or a stacked pair of pads for each of two people. -->
<script lang="ts" module>
  import type { IconName } from '../ui/icons';

  /** A game's rows of keys for the left thumb and for the right one, each named like its icon. */
  export type ThumbKeys = [IconName[][], IconName[][]];
</script>

<script lang="ts">
  import { settings } from '../storage/settings';
  import type { Controls } from './controls';
  import TouchButtons from './TouchButtons.svelte';

  interface Person {
    seat: number;
    thumbKeys: ThumbKeys;
    nameOf: (key: string) => string;
  }

  interface Props {
    controls: Controls;
    /** One or two. */
    people: Person[];
    isUsed?: (key: string) => boolean;
  }
  const { controls, people, isUsed = () => true }: Props = $props();
  const isShared = $derived(people.length > 1);
  const isMirrored = $derived(settings.leftHanded && !isShared);
  const sides: (0 | 1)[] = $derived(isMirrored ? [1, 0] : [0, 1]);

  /** Keys that point to the left stay on the left. */
  function inOrder(row: IconName[]): IconName[] {
    return isMirrored && !row.some((key) => /left/i.test(key)) ? row.toReversed() : row;
  }
</script>

{#snippet pad({ seat, thumbKeys, nameOf }: Person, thumb: 0 | 1)}
  {#each thumbKeys[thumb] as row (row[0])}
    {const keys = $derived(inOrder(row).filter(isUsed))}
    <TouchButtons {controls} {seat} {keys} {nameOf} isAccented={thumb === 1} />
  {/each}
{/snippet}

{#each sides as side (side)}
  {const person = $derived(people[side] ?? people[0])}
  <div style:flex-grow={isShared ? 1 : person?.thumbKeys[side][0]?.length}>
    {#if person}
      {#if isShared}{@render pad(person, 1)}{/if}
      {@render pad(person, isShared ? 0 : side)}
    {/if}
  </div>
{/each}

<style>
  div {
    display: grid;
    gap: var(--space-1);
    min-width: min-content;
  }
</style>
