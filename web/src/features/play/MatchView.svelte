<!-- Shows a `BoardSource` with its boards, names and sounds, and the local players' controls. -->
<script lang="ts">
  import Music from '../../lib/audio/Music.svelte';
  import type { ComponentProps, Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { t } from '../../lib/i18n';
  import { keyLayout, type Controls } from '../../lib/input/controls';
  import KeyHints from '../../lib/input/KeyHints.svelte';
  import { usesThumbs } from '../../lib/input/thumbs';
  import { settings } from '../../lib/storage/settings';
  import { formatDuration } from './clock';
  import { lateScenes, loadScenesAfterFirstMove } from './staging/lateScenes.svelte';
  import type { GameUi } from './gameUi';
  import NamePlate from './NamePlate.svelte';
  import type { BoardSource } from './boardSource.svelte';
  import MatchLayout from './MatchLayout.svelte';
  import TouchControls from './TouchControls.svelte';
  import type { Mood } from '../../lib/ui/avatars';

  interface Props extends Pick<
    ComponentProps<typeof MatchLayout>,
    'tools' | 'footer' | 'children'
  > {
    ui: GameUi;
    boards: BoardSource;
    caption: string;
    /** Small text under the clock. */
    aside?: string;
    /** The number of wins that ends the match. */
    goal?: number | null;
    controls?: Controls;
    /** Actions to leave out of the key hints. */
    unusedActions?: string[];
    /**
     * Hides the boards, so that no one can plan ahead while the game is paused for someone else.
     */
    isCovered?: boolean;
    /** Adds cut-ins and the rival's remarks, and by default a backdrop. */
    isStaged?: boolean;
    hasBackdrop?: boolean;
    buttons: Snippet;
  }
  const {
    ui,
    boards,
    caption,
    aside,
    goal = null,
    controls,
    unusedActions = [],
    isCovered = false,
    isStaged = false,
    hasBackdrop = isStaged && boards.seats.length > 1,
    buttons,
    children,
    ...rest
  }: Props = $props();

  const people = $derived(boards.seats.filter((seat) => seat.isOwn).length);
  const clock = $derived.by(() => {
    const [view] = boards.views;
    return view && ui.clockOf ? ui.clockOf(view) : formatDuration(view?.frame ?? 0);
  });
  // This is a string, so that a new view with the same keys causes no update.
  const idleKeys = $derived((boards.views[0] && ui.idleKeys?.(boards.views[0]))?.join() ?? '');
  const isUsed = (action: string) => ![...unusedActions, ...idleKeys.split(',')].includes(action);
  const isStill = $derived(boards.isFrozen || boards.winner !== undefined);
  $effect(() => (isStaged ? loadScenesAfterFirstMove(boards) : undefined));
  const Cues = $derived(isStaged && !prefersReducedMotion.current ? lateScenes()?.Cues : undefined);
  const rivalLevel = $derived(boards.seats[1]?.level ?? null);
  const hasThumbs = $derived(people > 0 && usesThumbs());

  $effect(() =>
    boards.listen((seat, event) => {
      const pan = boards.seats.length > 1 ? seat * 0.8 - 0.4 : 0;
      ui.playSound(event, pan, boards.seats[seat]?.isOwn ?? false);
    }),
  );

  function moodOf(seat: number): Mood {
    if (boards.winner === undefined)
      return boards.views[seat] ? ui.moodOf(boards.views[seat]) : 'calm';
    return boards.winner === seat || boards.winner === null ? 'happy' : 'beaten';
  }
</script>

<Music
  theme={ui.music}
  isTense={boards.seats.some(({ isOwn }, seat) => isOwn && moodOf(seat) === 'worried')}
  isOver={boards.winner !== undefined}
  isPaused={boards.isFrozen || isCovered}
/>

{#snippet thumbs()}
  {#if controls}
    <TouchControls
      {boards}
      {controls}
      people={[0, 1].slice(0, people).map((seat) => ({ ...ui, seat }))}
      {isUsed}
    />
  {/if}
{/snippet}

{#snippet hold(seat: number)}
  {#if ui.Hold && boards.views[seat]}<ui.Hold view={boards.views[seat]} />{/if}
{/snippet}

{#snippet figures(seat: number)}
  {#if ui.Figures && boards.views[seat]}<ui.Figures view={boards.views[seat]} {isStill} />{/if}
{/snippet}

<MatchLayout
  layout={ui.layout}
  hold={ui.Hold && hold}
  figures={ui.Figures && figures}
  shape={boards.seats.length === 1 ? 'alone' : people === 1 ? 'facing' : 'even'}
  seats={boards.seats.length}
  boardSize={ui.boardSize}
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

  {#snippet board(seat)}<ui.Board {boards} {seat} />{/snippet}

  {#snippet next(seat)}
    {#if boards.views[seat]}
      <div class={['next', { dealing: boards.isDealing }]}>
        <ui.Next view={boards.views[seat]} />
      </div>
    {/if}
  {/snippet}

  {#snippet plate(seat)}
    {#if boards.seats[seat]}<NamePlate {seat} label={boards.seats[seat]} {goal} mood={moodOf(seat)}>
        {#if Cues}<Cues {boards} {ui} {seat} mood={moodOf(seat)} />{/if}
      </NamePlate>{/if}
  {/snippet}

  {#snippet hints(seat)}
    {#if settings.keyHints && boards.seats[seat]?.isOwn}
      {const layout = $derived(ui.bindings()[keyLayout(seat, people)])}
      {const actions = $derived(Object.keys(layout).filter(isUsed))}
      <KeyHints {layout} {actions} nameOf={ui.nameOf} />
    {/if}
  {/snippet}

  {#if hasBackdrop}
    {#await import('./staging/Backdrop.svelte').catch(() => null) then backdrop}
      {#if backdrop}<backdrop.default level={rivalLevel} />{/if}
    {/await}
  {/if}
  {#if boards.deadHeat}<mark class="dead-heat" role="status">
      {t(`deadHeat.${boards.deadHeat}`)}
    </mark>{/if}
  {@render children?.()}
</MatchLayout>

<style>
  .next {
    display: contents;
  }

  .dealing :global(canvas) {
    visibility: hidden;
  }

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

  /* It would stick out from behind the result. */
  .dead-heat:has(:global(~ dialog)) {
    display: none;
  }

  h1 {
    font-size: inherit;
    white-space: var(--caption-wrap, normal);
    text-wrap-style: balance;
  }

  small {
    display: block;
    font-size: max(0.75em, 0.7rem);
    white-space: nowrap;
  }

  .sign p {
    color: var(--ink-soft);
    font-size: var(--clock-size, inherit);
    font-weight: 600;
    line-height: 1.15;
  }
</style>
