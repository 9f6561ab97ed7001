<!-- Shows a party over the whole window: the large fields, the tiles around them, and the controls. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Music from '../../../lib/audio/Music.svelte';
  import { t as shared } from '../../../lib/i18n';
  import { COMMANDS } from '../../../lib/input/bindings';
  import { keyLayout, type Controls } from '../../../lib/input/controls';
  import KeyHints from '../../../lib/input/KeyHints.svelte';
  import { usesSwipes, usesThumbs } from '../../../lib/input/thumbs';
  import { settings } from '../../../lib/storage/settings';
  import { animateAttack, type Point } from '../attackEffect';
  import type { BoardSource } from '../boardSource.svelte';
  import { formatDuration } from '../clock';
  import { teamColour, teamEdge } from '../teams';
  import TouchControls from '../TouchControls.svelte';
  import { isAimKey, withAimKeys, type Aims } from './aims.svelte';
  import { arrange } from './arrange';
  import News from './News.svelte';
  import { seatUi } from './seatUi';
  import type { Sitter } from './sitter';
  import { Sparks } from './sparks';
  import { loadScenesAfterFirstMove } from '../staging/lateScenes.svelte';
  import Station from './Station.svelte';
  import { t } from './text';
  import Tile from './Tile.svelte';

  interface Props {
    boards: BoardSource;
    aims: Aims;
    sitters: Sitter[];
    caption: string;
    /** Small text after the clock. */
    aside?: string;
    /** The number of wins that ends the match. */
    goal?: number | null;
    controls?: Controls;
    /** The seats that the keyboard and the touch buttons steer. By default, the own seat. */
    keySeats?: number[];
    /** Hides the fields, so that no one can plan ahead while the game is paused for someone else. */
    isCovered?: boolean;
    buttons: Snippet;
    footer?: Snippet;
    children?: Snippet;
  }
  const props: Props = $props();
  const { boards, aims } = untrack(() => props);
  const { sitters, controls, goal = null } = $derived(props);
  const { watch } = aims;

  /** Key hints need stations with cells of this size. */
  const HINTED_CELL = 42;
  /** On a narrower screen, the rival in a round of two is small, as in a duel. */
  const PAIR_WIDTH = 600;

  let stage: DOMRectReadOnly | undefined = $state.raw();
  let space: DOMRectReadOnly | undefined = $state.raw();
  let arena: HTMLElement | undefined = $state();

  const uis = $derived(boards.games.map(seatUi));

  const keySeats = $derived(props.keySeats ?? watch.own);
  const thumbs = $derived(
    controls && usesThumbs() && !watch.isFree
      ? keySeats.flatMap((seat) => (uis[seat] ? { ...uis[seat], seat } : []))
      : [],
  );
  const hasOneRow = $derived(thumbs.length === 1 && thumbs[0]?.thumbKeys[0].length === 1);
  const isWide = $derived(!!stage && stage.width > stage.height);
  /** The size of a thumb's pad in the corner of a wide window. */
  const pad = $derived({ width: 156, height: thumbs.length > 1 ? 224 : 150 });
  const hasCorners = $derived(isWide && thumbs.length > 0 && !usesSwipes());
  const hasSideBar = $derived(isWide && (thumbs.length > 0 || (stage?.height ?? 0) < 480));

  const showsPair = $derived((stage?.width ?? 0) >= PAIR_WIDTH || watch.own.length !== 1);
  const [large, small] = $derived(watch.split(showsPair));
  $effect(() => void (boards.smallSeats = small));
  const layout = $derived.by(() => {
    if (!space || uis.length === 0) return undefined;
    const { width, height } = space;
    const corner = hasCorners ? pad : undefined;
    return arrange({ width, height, corner }, large.length, small.length);
  });
  const order = $derived([...large, ...small]);
  const boxes = $derived(layout ? [...layout.stations, ...layout.tiles] : []);

  const frame = $derived(Math.max(0, ...boards.views.map((view) => view.frame)));
  const idleKeys = $derived(
    keySeats
      .flatMap((seat) => (boards.views[seat] && uis[seat]?.idleKeys?.(boards.views[seat])) ?? [])
      .join(),
  );
  const isUsed = (action: string) =>
    ![...COMMANDS, ...idleKeys.split(',')].includes(action) &&
    (uis.length > 2 || !isAimKey(action));

  const isWorried = (seat: number) =>
    boards.views[seat]?.hasLost === false && uis[seat]?.moodOf(boards.views[seat]) === 'worried';

  /** The team whose colour each seat has, if any. Without teams, each person here has their own. */
  const tints = $derived.by(() => {
    const all = boards.crowd.map(({ team }) => team);
    if (all.some((team) => team !== null)) return all;
    return all.map((_, seat) => (watch.own.includes(seat) ? watch.own.indexOf(seat) : null));
  });

  /** A station's sparks leave from its top edge, and land there. */
  function pointOf(seat: number): Point | undefined {
    const box = boxes[order.indexOf(seat)];
    const depth = large.includes(seat) ? 0.02 : 0.45;
    return box && { x: box.x + box.width / 2, y: box.y + box.height * depth };
  }

  const sparks = new Sparks(boards, (seat, target, amount) => {
    const [from, to] = [pointOf(seat), pointOf(target)];
    const size = (layout?.cell ?? 0) * Math.min(0.5 + Math.sqrt(amount) / 8, 1.3);
    const colour = tints[seat] === null ? 'var(--orange)' : teamColour(tints[seat] ?? 0);
    if (from && to) animateAttack(from, to, size, colour, arena);
  });
  $effect(() => {
    void boards.views;
    untrack(() => sparks.update());
  });

  // Sixteen fields would be a din, so only the large ones are heard.
  $effect(() =>
    boards.listen((seat, event) => {
      const place = large.indexOf(seat);
      if (place < 0) return;
      const pan = large.length > 1 ? (place / (large.length - 1)) * 0.8 - 0.4 : 0;
      uis[seat]?.playSound(event, pan, boards.seats[seat]?.isOwn ?? false);
    }),
  );

  $effect(() => loadScenesAfterFirstMove(boards));
</script>

<Music
  theme={uis[watch.own[0] ?? 0]?.music}
  isTense={watch.own.some(isWorried)}
  isOver={boards.winner !== undefined}
  isPaused={boards.isFrozen || props.isCovered}
/>

{#snippet hints(seat: number)}
  {const [ui, index] = $derived([uis[seat], keySeats.indexOf(seat)])}
  {#if ui && controls && index >= 0}
    {const keys = $derived(withAimKeys(ui.bindings())[keyLayout(index, keySeats.length)])}
    <KeyHints
      layout={keys}
      actions={Object.keys(keys).filter(isUsed)}
      nameOf={(action) => (isAimKey(action) ? t(action) : ui.nameOf(action))}
    />
  {/if}
{/snippet}

<main class="play-screen">
  <div
    class={['party', { 'side-bar': hasSideBar, corners: hasCorners, covered: props.isCovered }]}
    style:--pad-width="{pad.width}px"
    style:--pad-height="{pad.height}px"
    bind:contentRect={stage}
  >
    <div class="bar">
      <div class="sign">
        <h1>{props.caption}</h1>
        <p class="soft">{formatDuration(frame)}{props.aside ? ` · ${props.aside}` : ''}</p>
      </div>
      {#if uis.length > 2}<News {boards} />{/if}
      <div class="tools">{@render props.buttons()}</div>
    </div>

    <div class="arena" bind:this={arena} bind:contentRect={space}>
      {#each order as seat, index (seat)}
        {const [box, ui, tint] = $derived([boxes[index], uis[seat], tints[seat] ?? null])}
        {#if layout && box && ui}
          <div
            class={['spot', { large: index < large.length }]}
            style:left="{box.x}px"
            style:top="{box.y}px"
            style:width="{box.width}px"
            style:height="{box.height}px"
            style:--cell="{layout.cell}px"
            style:--side={tint === null ? 'var(--rival)' : teamColour(tint)}
            style:--side-edge={tint === null ? 'var(--rival-edge)' : teamEdge(tint)}
          >
            {#key ui}
              {#if index < large.length}
                {const hasHints = $derived(
                  settings.keyHints && thumbs.length === 0 && layout.cell >= HINTED_CELL,
                )}
                <Station
                  {ui}
                  {boards}
                  {aims}
                  {seat}
                  {sitters}
                  {goal}
                  isCompact={layout.isCompact}
                  hints={hasHints ? hints : undefined}
                />
              {:else}
                <Tile {ui} {boards} {aims} {seat} {sitters} {large} width={box.width} />
              {/if}
            {/key}
          </div>
        {/if}
      {/each}
    </div>

    {#if controls && thumbs.length > 0}
      <div class={[usesSwipes() ? 'gestures' : 'thumbs', { low: hasOneRow }]} data-thumbs>
        <TouchControls {boards} {controls} people={thumbs} {isUsed} />
      </div>
    {/if}
    {#if boards.deadHeat}<mark class="dead-heat" role="status">
        {shared(`deadHeat.${boards.deadHeat}`)}
      </mark>{/if}
    {@render props.children?.()}
  </div>
  {@render props.footer?.()}
</main>

<style>
  .party {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
    container-type: size;
  }

  .bar {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-1) var(--space-3);
    font-size: clamp(0.8rem, 2.2cqmin, 1.05rem);
  }

  .sign {
    flex: none;
    font-weight: 600;
    line-height: 1.15;
  }

  h1 {
    font-size: inherit;
  }

  .tools {
    display: flex;
    gap: var(--space-2);
    margin-left: auto;
  }

  .arena {
    position: relative;
    contain: layout;
  }

  /* A change within one field lays out no other. */
  .spot {
    position: absolute;
    contain: size layout style;
  }

  /* Sparks pass behind the cells that a player is reading. */
  .large {
    z-index: 1;
  }

  .covered :global(canvas) {
    visibility: hidden;
  }

  .thumbs {
    display: flex;
    gap: var(--space-4);
    justify-content: space-between;
    min-height: clamp(7rem, 19cqh, 12rem);
    padding: var(--space-1) var(--space-3) var(--space-3);
  }

  .thumbs.low {
    min-height: clamp(5.5rem, 15cqh, 9rem);
  }

  .thumbs > :global(*) {
    flex: 1;
  }

  .gestures {
    padding: 0 var(--space-1) var(--space-1);
  }

  .side-bar {
    grid-template: minmax(0, 1fr) / 7rem minmax(0, 1fr);

    .gestures {
      position: absolute;
      bottom: 0;
    }

    .bar {
      flex-direction: column;
      gap: var(--space-2);
      padding: var(--space-2);
      text-align: center;
    }

    .tools {
      flex-wrap: wrap;
      order: -1;
      justify-content: center;
      margin: 0;
    }
  }

  .corners {
    grid-template-columns: var(--pad-width) minmax(0, 1fr);

    .thumbs {
      position: absolute;
      inset: auto 0 0;
      min-height: var(--pad-height);
      padding-inline: var(--space-2);
      pointer-events: none;
    }

    .thumbs.low {
      min-height: 6rem;
    }

    .thumbs > :global(*) {
      max-width: calc(var(--pad-width) - var(--space-3));
      pointer-events: auto;
    }
  }

  .dead-heat {
    position: absolute;
    inset: 52% var(--space-4) auto;
    z-index: 3;
    width: fit-content;
    margin: auto;
  }
</style>
