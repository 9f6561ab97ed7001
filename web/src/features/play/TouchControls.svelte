<!-- The touch controls in the chosen style, and the vibration of those who use them. -->
<script lang="ts">
  import type { Controls } from '../../lib/input/controls';
  import ThumbPads from '../../lib/input/ThumbPads.svelte';
  import { unavailableStyles, usesSwipes } from '../../lib/input/thumbs';
  import { vibrate } from '../../lib/input/vibration';
  import type { BoardSource } from './boardSource.svelte';
  import type { GameUi } from './gameUi';

  interface Props {
    boards: BoardSource;
    controls: Controls;
    /** One or two, each with their seat's game. */
    people: (Omit<GameUi, 'seat'> & { seat: number })[];
    isUsed?: (key: string) => boolean;
  }
  const { boards, controls, people, isUsed }: Props = $props();

  const hasSwipes = $derived(usesSwipes());
  const personAt = (seat: number) => people.find((person) => person.seat === seat);

  $effect(() => boards.listen((seat, event) => vibrate(personAt(seat)?.vibrationOf(event) ?? 0)));

  function pieceOf(seat: number): string | undefined {
    const view = boards.views[seat];
    const piece = view && personAt(seat)?.gestures.pieceOf(view);
    return piece === undefined ? undefined : `${boards.epoch} ${piece}`;
  }

  const loadSwipes = () =>
    import('../../lib/input/swipe/Swipes.svelte').catch(() => void unavailableStyles.add('swipe'));
</script>

{#if hasSwipes}
  {#await loadSwipes() then loaded}
    {#if loaded}<loaded.default {controls} {people} {pieceOf} />{/if}
  {/await}
{:else}
  <ThumbPads {controls} {people} {isUsed} />
{/if}
