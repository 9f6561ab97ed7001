<!-- A film's two wells, and the toys that play them, as tall as the container. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from './Avatar.svelte';

  interface Props {
    film: { levels: number[]; epoch: number; attach: () => () => void };
    /** How many of a well's cells fill the height. */
    rows: number;
    isHappy: (seat: number) => boolean;
    well: Snippet<[seat: number]>;
  }
  const { film, rows, isHappy, well }: Props = $props();

  $effect(() => film.attach());
</script>

{#key film.epoch}
  <div class="miniature" style:--rows={rows} aria-hidden="true">
    {#each film.levels as level, seat (seat)}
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
