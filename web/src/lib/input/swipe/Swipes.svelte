<!--
  Swipe and tap, over the game's screen or the nearest `data-swipe-area`. Two people get a half each.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { settings } from '../../storage/settings';
  import type { Controls } from '../controls';
  import type { Gestures } from '../gestures';
  import Legend from './Legend.svelte';
  import SwipeZone from './SwipeZone.svelte';

  interface Person {
    seat: number;
    game: string;
    gestures: Omit<Gestures, 'pieceOf'>;
  }

  interface Props {
    controls: Controls;
    people: Person[];
    /** Returns a text that differs for each piece of a seat, or `undefined` between two. */
    pieceOf: (seat: number) => string | undefined;
  }
  const { controls, people, pieceOf }: Props = $props();

  /** A game's legend is shown until this many pieces have been played with it in sight. */
  const LEGEND_PIECES = 8;

  let anchor: HTMLElement | undefined = $state();
  const area = $derived(anchor?.closest<HTMLElement>('[data-swipe-area], .play-screen'));

  // The legend keeps its room once it has faded, so that the board never changes size in play.
  const learner = untrack(() => people.find(({ game }) => !settings.swipedGames.includes(game)));
  const piece = $derived(learner && pieceOf(learner.seat));
  let pieces = $state(0);
  $effect(() => {
    if (!learner || piece === undefined) return;
    untrack(() => ++pieces === LEGEND_PIECES + 1 && settings.swipedGames.push(learner.game));
  });
</script>

<div class={['swipes', { faded: pieces > LEGEND_PIECES }]} bind:this={anchor}>
  {#if learner}<Legend keys={learner.gestures.keys} />{/if}
</div>

{#if area}
  {#each people as { seat, gestures }, zone (seat)}
    {const piece = $derived(pieceOf(seat))}
    <SwipeZone {area} zones={people.length} {zone} {controls} {seat} {gestures} {piece} />
  {/each}
{/if}

<style>
  .swipes {
    pointer-events: none;
    transition: 600ms;
  }

  .faded {
    visibility: hidden;
    opacity: 0;
  }
</style>
