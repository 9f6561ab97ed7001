<!-- A large field with its player, its previews and its aim. Its font size is the size of a cell. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mood } from '../../../lib/ui/avatars';
  import Icon from '../../../lib/ui/Icon.svelte';
  import type { BoardSource } from '../boardSource.svelte';
  import HandicapTags from '../HandicapTags.svelte';
  import NamePlate from '../NamePlate.svelte';
  import { teamLetter, teamName } from '../teams';
  import AimButton from './AimButton.svelte';
  import type { Aims } from './aims.svelte';
  import { COMPACT_HEADER } from './arrange';
  import Knockouts from './Knockouts.svelte';
  import PlaceStamp from './PlaceStamp.svelte';
  import type { SeatUi } from './seatUi';
  import { bareName, NO_STATUS, type Sitter } from './sitter';
  import { t } from './text';

  interface Props {
    ui: SeatUi;
    boards: BoardSource;
    aims: Aims;
    seat: number;
    sitters: Sitter[];
    goal: number | null;
    isCompact: boolean;
    hints?: Snippet<[seat: number]>;
  }
  const { ui, boards, aims, seat, sitters, goal, isCompact, hints }: Props = $props();

  const view = $derived(boards.views[seat]);
  const sitter = $derived(sitters[seat]);
  const label = $derived(boards.seats[seat]);
  const { team, place, isOut } = $derived(boards.crowd[seat] ?? NO_STATUS);
  const isCrowd = $derived(boards.crowd.length > 2);
  const mood: Mood = $derived(
    place === 1 ? 'happy' : place || isOut ? 'beaten' : view ? ui.moodOf(view) : 'calm',
  );

  /** A large field takes taps too, since it may be a rival's. */
  function onpointerdown({ button }: PointerEvent) {
    if (button === 0) aims.tap(seat);
  }
</script>

{#snippet hold()}
  {#if ui.Hold && view}<div><ui.Hold {view} /></div>{/if}
{/snippet}

<div
  class={['station', { compact: isCompact }]}
  data-station={seat}
  style:--header="{COMPACT_HEADER}px"
>
  <div class="left">
    {#if !isCompact}{@render hold()}{/if}
    <div class="who">
      {#if label && sitter}
        {const name = $derived(isCrowd ? bareName(label.name, sitter) : label.name)}
        <NamePlate {seat} label={{ ...label, name }} {mood} {goal} />
      {/if}
      <div class="badges">
        {#if isCrowd || team !== null}
          <span class="badge">
            {sitter?.number}{team === null ? '' : teamLetter(team)}
            {#if team !== null}<span class="unseen">{teamName(team)}</span>{/if}
          </span>
        {/if}
        {#if !isCrowd && aims.watch.watched === seat}
          <span class="badge" role="img" aria-label={t('watched')}><Icon name="eye" /></span>
        {/if}
        {#if isCrowd}<Knockouts count={boards.crowd[seat]?.knockouts ?? 0} />{/if}
        {#if sitter}<HandicapTags handicap={sitter.handicap} />{/if}
      </div>
    </div>
    {#if !isCompact}<div class="hints">{@render hints?.(seat)}</div>{/if}
  </div>
  <div class="board" role="presentation" {onpointerdown}>
    <ui.Board {boards} {seat} />
    <PlaceStamp {place} {isOut} />
  </div>
  <div class="right">
    {#if isCompact}{@render hold()}{/if}
    {#if view}<div><ui.Next {view} /></div>{/if}
    {#if isCrowd && !isOut && place === null}
      <div class="aiming"><AimButton {boards} {aims} {seat} {sitters} /></div>
    {/if}
  </div>
</div>

<style>
  .station {
    --stamp-display: none;
    --stamp-size: 1.6em;
    --face-size: calc(1.8 * var(--cell));
    --tags-size: max(0.24 * var(--cell), 0.7rem);
    --tags-align: center;
    --flank: 2.6em;
    display: grid;
    grid-template: 'left board right' 100% / var(--flank) auto var(--flank);
    column-gap: 0.12em;
    justify-content: center;
    height: 100%;
    font-size: var(--cell);
  }

  /* Small labels do not shrink below what can be read. */
  .station .board :global(.score .soft) {
    font-size: max(0.5em, 0.7rem);
  }

  .station .board :global(.score strong) {
    font-size: max(0.8em, 0.7rem);
  }

  .right :global(.next > span) {
    font-size: max(0.32em, 0.7rem);
  }

  .left,
  .right {
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    min-width: 0;
    min-height: 0;
    padding: 1.3em 0 0.9em;
  }

  .left {
    grid-area: left;
  }

  .right {
    grid-area: right;
  }

  .board {
    position: relative;
    grid-area: board;
    align-self: center;
  }

  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    font-size: max(0.36em, 0.7rem);
  }

  .badges {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
  }

  .badge {
    display: flex;
    padding: 0 0.6em;
    border-radius: var(--radius-pill);
    background: var(--side);
    color: var(--on-accent);
    font-weight: 600;
  }

  .hints {
    --hint-gap: 0.1em;
    margin-top: auto;
    font-size: max(0.2em, 0.7rem);
  }

  .aiming {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    margin-top: auto;
    font-size: max(0.32em, 0.7rem);
  }

  .compact {
    --face-size: 2.1rem;
    --box-label: none;
    --next-label: none;
    --plate-direction: row;
    --plate-align: start;
    --bubble-top: 0.1rem;
    --tags-align: start;
    grid-template: 'left left' var(--header) 'board right' minmax(0, 1fr) / auto var(--flank);

    .left {
      justify-content: center;
      width: 0;
      min-width: 100%;
      padding: 0;
    }

    .who {
      grid-template-columns: minmax(35%, max-content) auto;
      justify-content: start;
      font-size: clamp(0.7rem, 0.45em, 0.9rem);
    }

    .badges {
      gap: 0 0.3em;
      justify-content: start;
      line-height: 1.25;
    }

    .right {
      padding: 0.2em 0;
    }

    /* The previews are narrower, so that the aim fits below them. */
    .right > :not(.aiming) {
      width: 2.1em;
      margin-inline: auto;
    }
  }
</style>
