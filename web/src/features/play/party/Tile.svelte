<!-- A small field. Pressing it aims at it, or watches it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import GridCanvas from '../../../lib/ui/GridCanvas.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import Name from '../../../lib/ui/Name.svelte';
  import type { BoardSource } from '../boardSource.svelte';
  import Bubble from '../Bubble.svelte';
  import { describeHandicap } from '../handicaps';
  import HandicapTags from '../HandicapTags.svelte';
  import { teamLetter, teamName } from '../teams';
  import type { Aims } from './aims.svelte';
  import Knockouts from './Knockouts.svelte';
  import PlaceStamp from './PlaceStamp.svelte';
  import Reticle from './Reticle.svelte';
  import type { SeatUi, TileLayer } from './seatUi';
  import { bareName, DANGEROUS, NO_STATUS, type Sitter } from './sitter';
  import { placeName, t } from './text';

  interface Props {
    ui: SeatUi;
    boards: BoardSource;
    aims: Aims;
    seat: number;
    sitters: Sitter[];
    /** The seats whose fields are large. */
    large: number[];
    width: number;
  }
  const { ui, boards, aims, seat, sitters, large, width }: Props = $props();

  /** A narrower tile has no room for its wins, or for its handicaps in words. */
  const ROOMY = 76;

  // Each frame brings new objects. Only plain values are taken from them, so that little is redone.
  const view = $derived(boards.views[seat]);
  const status = $derived(boards.crowd[seat]);
  const { team, target, place, isOut } = $derived(status ?? NO_STATUS);
  const knockouts = $derived(status?.knockouts ?? 0);
  const isInDanger = $derived(!isOut && (status?.danger ?? 0) >= DANGEROUS);
  const isActive = $derived(!isOut && place === null);
  /** In a round of two there is no choice of target. */
  const showsAim = $derived(isActive && boards.crowd.length > 2);
  const wins = $derived(boards.seats[seat]?.wins ?? 0);
  const isTarget = $derived(
    showsAim &&
      large.some((other) => {
        const aimer = boards.crowd[other];
        return aims.isRival(other, seat) && !aimer?.isOut && (aimer?.target ?? seat) === seat;
      }),
  );
  const isThreat = $derived(
    showsAim && large.some((other) => aims.isRival(seat, other) && (target ?? other) === other),
  );
  const waiting = $derived(view && isActive ? ui.waitingRows(view) / ui.tileSize[1] : 0);

  const sitter = $derived(sitters[seat]);
  const name = $derived(sitter ? bareName(boards.seats[seat]?.name ?? '', sitter) : '');
  const handicaps = $derived(sitter ? describeHandicap(sitter.handicap).join(', ') : '');
  const targetText = $derived(target === null ? t('all') : `${sitters[target]?.number}`);
  const facts = $derived(
    [
      `${sitter?.number} ${name}`,
      team !== null && teamName(team),
      handicaps,
      place ? placeName(place) : isOut ? t('out') : t('aimsAt', { target: targetText }),
      isInDanger && t('inDanger'),
      wins > 0 && shared('wins', { wins }),
      knockouts > 0 && t('knockouts', { count: knockouts }),
    ]
      .filter(Boolean)
      .join(', '),
  );

  function painterOf(layer: TileLayer) {
    const picture = $derived(view && layer.key(view));
    return (context: CanvasRenderingContext2D, cell: number) => {
      void picture;
      untrack(() => view && layer.paint(context, cell, view));
    };
  }
  const painters = untrack(() => ui.tileLayers.map(painterOf));

  /** A finger acts as it lands, since no click comes while another finger holds a key. */
  function onpointerdown(event: PointerEvent) {
    if (event.button === 0) aims.tap(seat);
  }
</script>

<div
  class={['tile', { out: isOut, danger: isInDanger, target: isTarget, threat: isThreat }]}
  data-tile={seat}
  data-target={target}
  style:--width="{width}px"
>
  <div class="picture" aria-hidden="true">
    <p class="name">
      <b>{sitter?.number}{team === null ? '' : teamLetter(team)}</b><bdi><Name text={name} /></bdi>
    </p>
    <div class="field-box">
      <div class="cells">
        {#each painters as paint (paint)}<GridCanvas
            columns={ui.tileSize[0]}
            rows={ui.tileSize[1]}
            {paint}
          />{/each}
      </div>
      <i class="meter" style:scale="1 {Math.min(waiting, 1)}"></i>
      {#if sitter && handicaps}
        <div class="tags">
          {#if width >= ROOMY}<HandicapTags handicap={sitter.handicap} />{:else}<mark>
              <Icon name="settings" />
            </mark>{/if}
        </div>
      {/if}
      {#if isTarget}<span class="reticle"><Reticle /></span>{/if}
      {#if isInDanger}<span class="alarm">!</span>{/if}
      <PlaceStamp {place} {isOut} />
    </div>
    <p class="foot">
      {#if showsAim}<span class="aim"><Reticle />{targetText}</span>{/if}
      {#if wins > 0 && (width >= ROOMY || !showsAim)}
        <span class="aim"><Icon name="trophy" />{wins}</span>
      {/if}
      <Knockouts count={knockouts} />
    </p>
  </div>
  <Bubble text={boards.seats[seat]?.says} />
  <button
    class="press"
    aria-label="{t(aims.watch.isFree ? 'watch' : 'aimAt')}: {facts}"
    title={facts}
    {onpointerdown}
    onmousedown={(event) => event.preventDefault()}
    onclick={({ detail }) => detail === 0 && aims.tap(seat)}
  ></button>
</div>

<style>
  .tile {
    --stamp-size: calc(0.3 * var(--width));
    --tags-size: 0.62rem;
    --tags-align: center;
    --bubble-top: 1.2rem;
    position: relative;
    height: 100%;
    font-size: clamp(0.62rem, 0.13 * var(--width), 0.8rem);
    font-weight: 600;
  }

  .picture {
    display: grid;
    grid-template: 16px minmax(0, 1fr) 16px / minmax(0, 1fr);
    height: 100%;
    line-height: 16px;
  }

  .name {
    display: flex;
    gap: 0.25em;
    padding-right: 0.2em;
    overflow: hidden;
    border-radius: 0.5em 0.5em 0 0;
    background: var(--side);
    color: var(--on-accent);
  }

  b {
    padding: 0 0.3em;
    background: var(--side-edge);
    font-weight: inherit;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .field-box {
    position: relative;
    display: grid;
    align-content: end;
    padding: 0 2px 2px;
    border-radius: 0 0 0.4em 0.4em;
    background: var(--well);
    box-shadow: inset 0 0 0 2px var(--side);
  }

  .cells {
    position: relative;
  }

  /* The layers lie on each other. */
  .cells > :global(* + *) {
    position: absolute;
    inset: 0;
  }

  /* Cells of whole pixels could be wider than so narrow a frame. */
  .cells :global(canvas) {
    max-width: 100%;
  }

  .danger .field-box {
    background: linear-gradient(color-mix(in srgb, var(--red) 55%, var(--well)), var(--well) 70%);
  }

  .target .picture {
    border-radius: 0.5em;
    background: var(--yellow);
    box-shadow: 0 0 0 2px var(--yellow);
    color: var(--outline);
  }

  .out .cells {
    opacity: 0.3;
  }

  .out .picture {
    --side: var(--ink-soft);
    --side-edge: var(--ink-soft);
    --on-accent: var(--card);
  }

  .meter {
    position: absolute;
    inset: 0 auto 0 0;
    width: 4px;
    background: repeating-linear-gradient(var(--red) 0 6px, var(--yellow) 0 8px);
    transform-origin: bottom;
  }

  .tags {
    position: absolute;
    inset: 3px 2px auto;
    line-height: 1.3;
  }

  mark {
    display: flex;
    width: fit-content;
    padding: 0 0.15em;
  }

  .reticle,
  .alarm {
    position: absolute;
    display: grid;
    place-items: center;
    border-radius: 50%;
    animation: pop-in 200ms var(--bounce);
  }

  .reticle {
    top: 22%;
    left: 50%;
    padding: 0.1em;
    background: var(--yellow);
    box-shadow: 0 0 0 2px var(--outline);
    color: var(--outline);
    font-size: calc(0.24 * var(--width));
    translate: -50% 0;
  }

  .alarm {
    top: 2px;
    right: 2px;
    width: 16px;
    background: var(--accent);
    color: var(--on-accent);
  }

  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .aim {
    display: flex;
    gap: 0.15em;
    align-items: center;
    padding: 0 0.35em 0 0.2em;
    border-radius: var(--radius-pill);
    line-height: 14px;
    white-space: nowrap;
  }

  .threat .aim {
    background: var(--accent);
    color: var(--on-accent);
  }

  .press {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: 0.5em;
    touch-action: none;
  }
</style>
