<!-- All that surrounds a local match in any game: input, countdown, pause, results, best scores. -->
<script lang="ts" generics="View extends { frame: number }, Event, Stats">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { jingles } from '../audio/jingles';
  import { t } from '../i18n';
  import { type Bindings, type Command } from '../input/bindings';
  import { Controls } from '../input/controls';
  import KeyHints from '../input/KeyHints.svelte';
  import ThumbPads, { type ThumbKeys } from '../input/ThumbPads.svelte';
  import LoadFailed from '../shell/LoadFailed.svelte';
  import { navigate } from '../shell/router.svelte';
  import { settings } from '../storage/settings';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { BestScore } from './bestScores';
  import { formatDuration } from './clock';
  import Countdown from './Countdown.svelte';
  import PauseMenu from './PauseMenu.svelte';
  import Plate from './Plate.svelte';
  import PracticeTools from './PracticeTools.svelte';
  import Result, { type Figure } from './Result.svelte';
  import type { Session } from './session.svelte';
  import Stage from './Stage.svelte';
  import type { Mood } from './toys';

  interface Props {
    session: Session<View, Event, Stats>;
    bindings: Bindings;
    nameOf: (action: string) => string;
    thumbKeys: ThumbKeys;
    boardSize: [number, number];
    figures: Figure<Stats>[];
    moodOf: (seat: number) => Mood;
    /** Keeps a game of stages, and returns whether it is the best so far. */
    keepScore: (game: Omit<BestScore, 'table'>) => boolean;
    onhelp: () => void;
    board: Snippet<[seat: number]>;
    next: Snippet<[seat: number]>;
  }
  const props: Props = $props();
  const { session, nameOf, figures, keepScore } = untrack(() => props);
  const { game, config, hasCountdown } = session.setup;
  const { kind } = config.mode;

  const PRACTICE_FIGURES = 2;

  const standing = $derived(session.standing);
  /** Then the retry key only pauses, so that a slip of the finger cannot end the run. */
  const hasRunToLose = $derived(
    kind === 'stages' && !standing.isOver && (standing.round > 1 || standing.outcome !== null),
  );
  const isCoarse = new MediaQuery('pointer: coarse');
  const hasThumbs = $derived(
    kind !== 'watch' &&
      (settings.touchButtons === 'auto' ? isCoarse.current : settings.touchButtons === 'on'),
  );
  const caption = $derived.by(() => {
    if (kind === 'stages') return t('stage', { stage: standing.round });
    return standing.firstTo === null
      ? t('mode.practice')
      : t('firstTo', { wins: standing.firstTo });
  });

  const controls = new Controls({
    bindings: () => props.bindings,
    isShared: kind === 'duo',
    isInMenu: () => document.querySelector('dialog[open]') !== null,
    onKey: (target, down, time) => session.key(target, down, time),
    onCommand: obey,
  });
  session.heldKeys = () => controls.held();
  $effect(() => controls.attach());

  function obey(command: Command): boolean {
    // With settings or help open on top of the pause menu, keys are not for the game.
    if (document.querySelectorAll('dialog[open]').length > 1) return false;
    if (command === 'undo') undo();
    else if (command === 'retry' && !hasRunToLose) retry();
    else if (command === 'pause' && session.phase === 'paused') session.resume();
    else session.pause();
    return true;
  }

  function undo() {
    if (session.undo()) jingles.undo();
  }

  function retry() {
    session.restart({ samePieces: kind === 'practice' });
  }

  function moodOf(seat: number): Mood {
    if (!standing.outcome) return props.moodOf(seat);
    return standing.outcome.winner === seat ? 'happy' : 'beaten';
  }

  const hasEnded = $derived(session.phase === 'ending');
  $effect(() => {
    if (!hasEnded) return;
    untrack(() => {
      const isCheerful = kind === 'duo' || kind === 'watch' || standing.outcome?.winner === 0;
      (isCheerful ? jingles.win : jingles.lose)();
    });
  });

  // Kept as it grows, so that closing the tab loses nothing.
  let isBest = $state(false);
  const score = $derived(kind === 'stages' ? (standing.seats[0]?.score ?? 0) : 0);
  const stage = $derived(standing.round);
  $effect(() => {
    const reached = { score, stage };
    untrack(() => {
      const isTop =
        score > 0 && keepScore({ ...reached, began: session.began, name: settings.name });
      isBest = isTop && stage > 1;
    });
  });

  onDestroy(() => session.dispose());
</script>

<svelte:window onblur={() => kind !== 'watch' && session.pause()} />
<svelte:document onvisibilitychange={() => document.hidden && session.pause()} />

{#snippet thumbs()}
  <ThumbPads {controls} keys={props.thumbKeys} {nameOf} isShared={kind === 'duo'} />
{/snippet}

<Stage
  shape={kind === 'practice' ? 'alone' : kind === 'duo' || kind === 'watch' ? 'even' : 'facing'}
  seats={standing.seats.length}
  boardSize={props.boardSize}
  board={props.board}
  next={props.next}
  thumbs={hasThumbs ? thumbs : undefined}
>
  {#snippet bar()}
    <div class="sign">
      <h1>{caption}</h1>
      <p>{formatDuration(session.views[0]?.frame ?? 0)}</p>
    </div>
    <IconButton icon="pause" label={t('pause')} onclick={() => session.pause()} />
  {/snippet}

  {#snippet plate(seat)}
    {const { level, wins } = $derived(standing.seats[seat] ?? { level: null, wins: 0 })}
    <Plate {seat} {level} {wins} firstTo={standing.firstTo} mood={moodOf(seat)} />
  {/snippet}

  {#snippet hints(seat)}
    {#if settings.keyHints && standing.seats[seat]?.level === null}
      {const layout = $derived(
        props.bindings[kind !== 'duo' ? 'solo' : seat === 0 ? 'first' : 'second'],
      )}
      {const applies = $derived((action: string) => action !== 'undo' || kind === 'practice')}
      <KeyHints {layout} actions={Object.keys(layout).filter(applies)} {nameOf} />
    {/if}
  {/snippet}

  {#snippet tools()}
    {const stats = $derived(standing.seats[0]?.stats)}
    <PracticeTools
      figures={stats
        ? figures.slice(0, PRACTICE_FIGURES).map(([label, figure]) => [label(), figure(stats)])
        : []}
      onundo={undo}
      onretry={retry}
      ondeal={() => session.restart({ samePieces: false })}
    />
  {/snippet}

  {#if hasCountdown && (session.phase === 'countdown' || session.phase === 'playing')}
    <Countdown count={session.count} />
  {:else if session.phase === 'paused'}
    <PauseMenu
      menuHref={game}
      retryLabel={t(kind === 'practice' ? 'retry' : 'startOver')}
      onresume={() => session.resume()}
      onretry={retry}
      onhelp={props.onhelp}
    />
  {:else if session.phase === 'result'}
    <Result
      {kind}
      {standing}
      {figures}
      {isBest}
      menuHref={game}
      onnext={() => session.nextRound()}
      onretry={retry}
      onundo={undo}
    />
  {:else if session.phase === 'failed'}
    <Dialog title={caption} oncancel={() => navigate(game)}><LoadFailed /></Dialog>
  {/if}
</Stage>

<style>
  h1 {
    font-size: inherit;
  }

  .sign p {
    color: var(--ink-soft);
    font-size: var(--clock-size, inherit);
    font-weight: 600;
    line-height: 1.15;
  }
</style>
