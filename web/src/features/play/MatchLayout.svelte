<!--
  Lays out a match over the whole window. `--cell` is the size of a board's cell, and is the unit of
  all lengths here. A file in `layouts` places the parts.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { usesSwipes } from '../../lib/input/thumbs';
  import type { GameUi } from './gameUi';

  interface Props {
    layout: GameUi['layout'];
    /** On an upright phone, `facing` shrinks the rival's board and `even` does not. */
    shape: 'facing' | 'even' | 'alone';
    seats: number;
    /** A board's width and height in cells, including its tray and score. */
    boardSize: [number, number];
    bar: Snippet;
    board: Snippet<[seat: number]>;
    next: Snippet<[seat: number]>;
    plate: Snippet<[seat: number]>;
    hold?: Snippet<[seat: number]>;
    figures?: Snippet<[seat: number]>;
    /** The key hints, shown beside a board if there is room. */
    hints: Snippet<[seat: number]>;
    /** These take the rival's place in solo play. */
    tools?: Snippet;
    thumbs?: Snippet;
    /** This goes below the boards, which shrink to make room. */
    footer?: Snippet;
    isCovered: boolean;
    children?: Snippet;
  }
  const {
    layout,
    shape,
    seats,
    boardSize,
    bar,
    board,
    next,
    plate,
    hold,
    figures,
    hints,
    tools,
    thumbs,
    footer,
    isCovered,
    children,
  }: Props = $props();

  const hasPads = $derived(thumbs && !usesSwipes());
</script>

{#snippet part(name: string, area: string, seat: number, content?: Snippet<[number]>)}
  {#if content}
    <div class="{name} seat{seat}" style:--area="{area}{seat}">{@render content(seat)}</div>
  {/if}
{/snippet}

<main class="play-screen" style:--board-width={boardSize[0]} style:--board-height={boardSize[1]}>
  <div class="window">
    <div
      class={[
        'stage',
        layout,
        shape,
        { 'has-thumbs': thumbs, 'has-pads': hasPads, covered: isCovered },
      ]}
    >
      <div class="bar" style:grid-area="bar">{@render bar()}</div>
      {#each { length: seats }, seat}
        {@render part('sitter', 'plate', seat, plate)}
        {@render part('held', 'hold', seat, hold)}
        {@render part('side', 'board', seat, board)}
        {@render part('previews', 'next', seat, next)}
        {@render part('figures', 'figures', seat, figures)}
        {@render part('hints', 'hints', seat, hints)}
      {/each}
      {#if shape === 'alone'}<div class="toolbox">
          {@render tools?.()}
        </div>{/if}
      {#if thumbs}<div class={hasPads ? 'thumbs' : 'gestures'} data-thumbs>
          {@render thumbs()}
        </div>{/if}
      {@render children?.()}
    </div>
  </div>
  {@render footer?.()}
</main>

<style>
  .window {
    position: relative;
    overflow: hidden;
    container-type: size;
  }

  .covered :is(.side, .previews) :global(canvas) {
    visibility: hidden;
  }

  .stage {
    display: grid;
    height: 100%;
  }

  :global(:where(.stage > :is(.seat0, .seat1))) {
    grid-area: var(--area);
  }

  :global(:where(.stage > .toolbox)) {
    grid-area: tools;
  }

  .seat0 {
    --side: var(--accent);
    --side-edge: var(--accent-edge);
  }

  .seat1 {
    --side: var(--rival);
    --side-edge: var(--rival-edge);
  }

  /* The layouts may override this. */
  :global(:where(.stage > :is(.side, .previews, .held))) {
    font-size: var(--cell);
  }

  .has-thumbs .hints {
    display: none;
  }

  .thumbs {
    display: flex;
    gap: var(--space-4);
    justify-content: space-between;
  }

  .thumbs > :global(*) {
    flex: 1;
  }

  /* This holds the legend of the gestures, at first. */
  .gestures {
    position: absolute;
    inset: auto var(--space-1) var(--space-1);
  }

  /* Small labels on a board do not shrink below what can be read. */
  .stage .side :global(.score .soft) {
    font-size: max(0.5em, 0.7rem);
  }

  .stage .side :global(.score strong) {
    font-size: max(0.8em, 0.7rem);
  }

  .previews :global(.next > span) {
    font-size: max(0.32em, 0.7rem);
  }

  /* An upright screen makes way for a toast, which would cover its bar or a new piece. */
  @media (orientation: portrait) {
    .play-screen:has(:global(~ p[role='status'])),
    .play-screen:has(:global(.stage > p[role='status'])) {
      margin-top: 1.75rem;
    }
  }

  /* The middle of a wide window is where the bar has its buttons. */
  @container (orientation: landscape) {
    .stage > :global(.card.paused) {
      top: var(--space-3);
      translate: -50% 0;
    }
  }
</style>
