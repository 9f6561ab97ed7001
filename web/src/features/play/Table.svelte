<!-- A show on the stage: its boards, names and sounds, and the keys of those who play here. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { t } from '../../lib/i18n';
  import type { Controls } from '../../lib/input/controls';
  import KeyHints from '../../lib/input/KeyHints.svelte';
  import ThumbPads from '../../lib/input/ThumbPads.svelte';
  import { usesThumbs } from '../../lib/input/thumbs';
  import { settings } from '../../lib/storage/settings';
  import { formatDuration } from './clock';
  import type { Kit } from './kit';
  import Plate from './Plate.svelte';
  import type { Show } from './show.svelte';
  import Stage from './Stage.svelte';
  import type { Mood } from './toys';

  interface Props extends Pick<ComponentProps<typeof Stage>, 'tools' | 'footer' | 'children'> {
    kit: Kit;
    show: Show;
    caption: string;
    /** Small, under the clock. */
    aside?: string;
    /** The wins that end the match. */
    goal?: number | null;
    controls?: Controls;
    /** Actions to leave out of the key hints. */
    unusedActions?: string[];
    /** Nothing can be planned while the game is paused for someone else. */
    isCovered?: boolean;
    buttons: Snippet;
  }
  const {
    kit,
    show,
    caption,
    aside,
    goal = null,
    controls,
    unusedActions = [],
    isCovered = false,
    buttons,
    children,
    ...rest
  }: Props = $props();

  const people = $derived(show.seats.filter((seat) => seat.isOwn).length);
  const clock = $derived.by(() => {
    const [view] = show.views;
    return view && kit.clockOf ? kit.clockOf(view) : formatDuration(view?.frame ?? 0);
  });
  // As text, so that a new view changes nothing.
  const idleKeys = $derived((show.views[0] && kit.idleKeys?.(show.views[0]))?.join() ?? '');
  const isUsed = (action: string) => ![...unusedActions, ...idleKeys.split(',')].includes(action);
  const isStill = $derived(show.isFrozen || show.winner !== undefined);
  const hasThumbs = $derived(people > 0 && usesThumbs());

  $effect(() =>
    show.listen((seat, event) => {
      const pan = show.seats.length > 1 ? seat * 0.8 - 0.4 : 0;
      kit.playSound(event, pan, show.seats[seat]?.isOwn ?? false);
    }),
  );

  function moodOf(seat: number): Mood {
    if (show.winner === undefined) return show.views[seat] ? kit.moodOf(show.views[seat]) : 'calm';
    return show.winner === seat || show.winner === null ? 'happy' : 'beaten';
  }
</script>

{#snippet thumbs()}
  {#if controls}
    <ThumbPads {controls} keys={kit.thumbKeys} {isUsed} nameOf={kit.nameOf} isShared={people > 1} />
  {/if}
{/snippet}

{#snippet hold(seat: number)}
  {#if kit.Hold && show.views[seat]}<kit.Hold view={show.views[seat]} />{/if}
{/snippet}

{#snippet figures(seat: number)}
  {#if kit.Figures && show.views[seat]}<kit.Figures view={show.views[seat]} {isStill} />{/if}
{/snippet}

<Stage
  layout={kit.layout}
  hold={kit.Hold && hold}
  figures={kit.Figures && figures}
  shape={show.seats.length === 1 ? 'alone' : people === 1 ? 'facing' : 'even'}
  seats={show.seats.length}
  boardSize={kit.boardSize}
  thumbs={hasThumbs ? thumbs : undefined}
  {isCovered}
  {...rest}
>
  {#snippet bar()}
    <div class="sign">
      <h1>{caption}</h1>
      <p>{clock}</p>
      {#if aside}<small class="soft">{aside}</small>{/if}
    </div>
    {@render buttons()}
  {/snippet}

  {#snippet board(seat)}<kit.Board {show} {seat} />{/snippet}

  {#snippet next(seat)}
    {#if show.views[seat]}<kit.Next view={show.views[seat]} />{/if}
  {/snippet}

  {#snippet plate(seat)}
    {#if show.seats[seat]}<Plate {seat} label={show.seats[seat]} {goal} mood={moodOf(seat)} />{/if}
  {/snippet}

  {#snippet hints(seat)}
    {#if settings.keyHints && show.seats[seat]?.isOwn}
      {const layout = $derived(kit.bindings()[people < 2 ? 'solo' : seat ? 'second' : 'first'])}
      {const actions = $derived(Object.keys(layout).filter(isUsed))}
      <KeyHints {layout} {actions} nameOf={kit.nameOf} />
    {/if}
  {/snippet}

  {#if show.deadHeat}<mark class="dead-heat" role="status">
      {t(`deadHeat.${show.deadHeat}`)}
    </mark>{/if}
  {@render children?.()}
</Stage>

<style>
  .dead-heat {
    position: absolute;
    inset: 52% var(--space-4) auto;
    z-index: 3;
    width: fit-content;
    margin: auto;
    padding: var(--space-2) var(--space-4);
    border: 3px solid var(--outline);
    font-size: var(--text-l);
    text-align: center;
    animation: pop-in 300ms var(--bounce);
  }

  /* It would stick out from behind a result. */
  .dead-heat:has(:global(~ dialog)) {
    display: none;
  }

  h1 {
    font-size: inherit;
    white-space: var(--caption-wrap, normal);
  }

  small {
    display: block;
    font-size: 0.75em;
    white-space: nowrap;
  }

  .sign p {
    color: var(--ink-soft);
    font-size: var(--clock-size, inherit);
    font-weight: 600;
    line-height: 1.15;
  }
</style>
