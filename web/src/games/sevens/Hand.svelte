<!-- The fanned hand at the near side of the table. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { once } from '../../lib/ui/once';
  import Card from './Card.svelte';
  import { JOKER } from './cards';
  import { cardName } from './text';
  import type { Turn } from './turn.svelte';

  /** Without `turn`, the hand is not interactive. */
  const { label, cards, turn }: { label: string; cards: string[]; turn?: Turn } = $props();

  /** With more cards in a row, each would be too narrow to tap. */
  const MOST_IN_A_NARROW_ROW = 7;
  const isNarrow = new MediaQuery('(width < 40rem) and (orientation: portrait)');

  const sorted = $derived(cards.toSorted((a, b) => Number(a === JOKER) - Number(b === JOKER)));
  const rows = $derived.by(() => {
    if (!isNarrow.current || sorted.length <= MOST_IN_A_NARROW_ROW) return [sorted];
    const half = Math.ceil(sorted.length / 2);
    return [sorted.slice(0, half), sorted.slice(half)];
  });
  const spots = $derived(
    rows.flatMap((row, depth) =>
      row.map((card, at) => ({
        card,
        style: `--offset: ${at - (row.length - 1) / 2}; --gaps: ${Math.max(row.length - 1, 1)}; --rise: ${rows.length - 1 - depth}`,
      })),
    ),
  );
</script>

<div class={['hand', { narrow: isNarrow.current }]} role="group" aria-label={label} tabindex="-1">
  {#each spots as { card, style } (card)}
    {#if turn}
      {const fits = $derived(turn.fits(card))}
      {const isReady = $derived(fits && turn.isOwn)}
      <button
        class={{ dimmed: !fits, ready: isReady, chosen: card === JOKER && turn.isPlacingJoker }}
        {style}
        data-held={card}
        data-choice={isReady && !turn.isPlacingJoker ? '' : undefined}
        tabindex={isReady ? 0 : -1}
        aria-label={cardName(card)}
        aria-disabled={!isReady}
        onclick={once(() => turn.choose(card))}
        onpointerenter={() => (turn.pointed = card)}
        onpointerleave={() => (turn.pointed = undefined)}
        onfocus={({ currentTarget }) =>
          currentTarget.matches(':focus-visible') && (turn.pointed = card)}
        onblur={() => (turn.pointed = undefined)}
      >
        <Card {card} isDimmed={!fits} />
      </button>
    {:else}
      <span {style} data-held={card} role="img" aria-label={cardName(card)}><Card {card} /></span>
    {/if}
  {/each}
</div>

<style>
  .hand {
    --card: clamp(3.2rem, 12dvh, 7.5rem);
    --bend: 1;
    position: relative;
    height: calc(var(--card) * 1.8);
    container-type: inline-size;
    outline: none;
  }

  .narrow {
    --card: min(4.9rem, 15dvh - 2.8rem);
    --bend: 1.5;
    height: calc(var(--card) * 2.7);
  }

  .hand > * {
    --step: min(
      max(var(--card) * 0.74, var(--touch-target)),
      (100cqw - var(--card) * 1.3) / var(--gaps)
    );
    --lift: 0;
    position: absolute;
    bottom: calc(var(--card) * 0.24);
    left: calc(50% - var(--card) / 2);
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: 10% / 7%;
    rotate: calc(var(--offset) * var(--bend) * 1.1deg);
    translate: calc(var(--offset) * var(--step))
      calc(
        var(--offset) * var(--offset) * var(--bend) * var(--step) * 0.007 - var(--card) *
          (var(--rise) * 0.85 + var(--lift))
      );
    transition:
      translate 180ms ease-out,
      rotate 180ms ease-out;
  }

  .dimmed {
    cursor: default;
  }

  .hand .ready {
    --lift: 0.13;
    box-shadow: 0 0 0 3px var(--yellow);
  }

  .hand .chosen,
  .hand .ready:focus-visible {
    --lift: 0.24;
  }

  @media (hover: hover) {
    .hand .ready:hover {
      --lift: 0.24;
    }

    /* This extends the hover area, or the card would rise out from under the pointer. */
    .ready:hover::after {
      position: absolute;
      inset: 100% 0 -12%;
      content: '';
    }
  }
</style>
