<!-- A demo's two wells and their CPUs' avatars, as tall as the container. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';

  interface Props {
    demo: { levels: number[]; epoch: number; attach: () => () => void };
    /** How many of a well's cells fill the height. */
    rows: number;
    isHappy: (seat: number) => boolean;
    well: Snippet<[seat: number]>;
  }
  const { demo, rows, isHappy, well }: Props = $props();

  $effect(() => demo.attach());
</script>

{#key demo.epoch}
  <div class="miniature" style:--rows={rows} aria-hidden="true">
    {#each demo.levels as level, seat (seat)}
      <div class={['side', { second: seat === 1 }]}>
        {@render well(seat)}
        <div class="face"><Avatar {level} mood={isHappy(seat) ? 'happy' : 'calm'} /></div>
      </div>
    {/each}
  </div>
{/key}

<style>
  .miniature {
    display: flex;
    gap: 5cqh;
    font-size: calc(100cqh / var(--rows));
    animation: pop-in 350ms var(--bounce);
  }

  .side {
    --side: var(--accent);
    --side-edge: var(--accent-edge);
    position: relative;
  }

  .face {
    position: absolute;
    bottom: -1cqh;
    left: -21cqh;
    width: 23cqh;
  }

  .second {
    --side: var(--rival);
    --side-edge: var(--rival-edge);
  }

  .second .face {
    right: -21cqh;
    left: auto;
  }
</style>
