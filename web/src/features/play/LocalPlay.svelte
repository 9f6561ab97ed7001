<!--
  The screen of a local match in any real-time game, with its input, countdown, pause menu and
  result.
-->
<script lang="ts" generics="Stats">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { jingles } from '../../lib/audio/jingles';
  import { getGame } from '../shell/games';
  import { t } from '../../lib/i18n';
  import { actionOf, type Command } from '../../lib/input/bindings';
  import { Controls, SIDE_BY_SIDE } from '../../lib/input/controls';
  import { usesThumbs } from '../../lib/input/thumbs';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { isWaitingForInputPause } from '../../lib/ui/inputPause';
  import Countdown from './Countdown.svelte';
  import type { Figure } from './figures';
  import type { GameUi } from './gameUi';
  import { getPracticeAids } from './practiceAids';
  import Interruptions from './Interruptions.svelte';
  import { stagesQuery } from './modes';
  import PauseMenu from './PauseMenu.svelte';
  import PracticeTools from './PracticeTools.svelte';
  import type { Recorder } from './recorder.svelte';
  import { keepProgress, type KeepScore } from './scoreKeeper.svelte';
  import Introduction from './staging/Introduction.svelte';
  import Result from './Result.svelte';
  import { navigate } from '../../lib/router/router.svelte';
  import type { LocalSession } from './session.svelte';
  import type { FrameView } from './boardSource.svelte';
  import MatchView from './MatchView.svelte';
  import Toast from './Toast.svelte';
  import ToolButton from './ToolButton.svelte';

  interface Props {
    ui: GameUi;
    session: LocalSession<FrameView, unknown, Stats>;
    recorder: Recorder;
    figures: Figure<Stats>[];
    /** How many of the figures to show beside a solo board. */
    liveFigures?: number;
    /** The game's own additions to the solo tools, the pause menu and the result. */
    tools?: Snippet;
    whilePaused?: Snippet;
    afterwards?: Snippet;
    /** If set, this is the round's title, and the round has undo and hints whatever its mode. */
    practiceTitle?: string;
    hasFixedPieces?: boolean;
    keepScore?: KeepScore;
    onhelp: () => void;
  }
  const props: Props = $props();
  const { ui, session, recorder, figures, liveFigures = 0, keepScore } = untrack(() => props);
  const { game, config, hasCountdown } = session.setup;
  const { mode } = config;
  const { kind } = mode;
  const { practiceTitle } = untrack(() => props);
  const isPractice = kind === 'practice' || practiceTitle !== undefined;

  /** After two minutes of play, a retry needs confirmation. */
  const LONG_FRAMES = 2 * 60 * 60;

  const aids = isPractice ? getPracticeAids()().catch(() => undefined) : undefined;
  let showsHint = $state(false);

  const standing = $derived(session.standing);
  /**
   * Describes what starting over or leaving would lose. While it is set, the retry key only pauses.
   */
  const warning = $derived.by(() => {
    const { isOver, round, outcome, frames } = standing;
    const hasProgress = kind === 'duo' || round > 1 || outcome !== null || frames > LONG_FRAMES;
    if (isPractice || kind === 'watch' || isOver || !hasProgress) return undefined;
    return t(kind === 'stages' ? 'ask.run' : 'ask.match');
  });
  const caption = $derived.by(() => {
    if (practiceTitle) return practiceTitle;
    if (kind === 'stages') return t('stage', { stage: standing.round });
    if (mode.kind === 'trial') return getGame(game).trials?.[mode.name]?.title() ?? '';
    return standing.firstTo === null
      ? t('mode.practice')
      : t('firstTo', { wins: standing.firstTo });
  });

  const unranked = $derived(
    recorder.unranked === 'noAnswer' || recorder.unranked === 'paused'
      ? t(`verdict.${recorder.unranked}`)
      : undefined,
  );

  const againKey = $derived(ui.bindings().solo.again?.[0]);

  const controls = new Controls({
    bindings: ui.bindings,
    seating: kind === 'duo' ? SIDE_BY_SIDE : undefined,
    onKey: (target, down, time) => session.key(target, down, time),
    onCommand: runCommand,
    onHistory: isPractice
      ? (step) => isCovered() || (step === 'undo' ? undo() : session.redo())
      : undefined,
  });
  session.heldKeys = () => controls.held();
  $effect(() => controls.attach());

  /** The game ignores keys while the settings or the help are open on top of the pause menu. */
  function isCovered(): boolean {
    return document.querySelectorAll('dialog[open]').length > 1;
  }

  function runCommand(command: Command): boolean {
    if (isCovered()) return false;
    if (command === 'again') {
      // A key that also moves pieces must not skip the result.
      const steers = kind === 'duo' || actionOf(ui.bindings().solo, againKey ?? '') !== 'again';
      const isDue = standing.isOver && (!steers || session.phase === 'result');
      if (isDue) retry();
      return isDue;
    }
    // In a match for two people, a retry must not clear the result before both have seen it.
    const isUnseen = kind === 'duo' && (session.phase !== 'result' || isWaitingForInputPause());
    if (command === 'undo') undo();
    else if (command === 'retry' && !warning && !isUnseen) retry();
    else if (command === 'pause' && session.phase === 'paused') session.resume();
    else session.pause();
    return true;
  }

  function undo() {
    if (session.undo()) jingles.undo();
  }

  function retry() {
    // A continued run starts over from the rival that it has reached.
    if (mode.kind === 'stages' && mode.skipped > 0 && standing.round > mode.skipped + 1)
      return navigate(`${game}?${stagesQuery(standing.round)}`, { replace: true });
    session.restart({ samePieces: isPractice });
  }

  const hasEnded = $derived(session.phase === 'ending');
  $effect(() => {
    if (!hasEnded) return;
    untrack(() => {
      const hasFinished = kind === 'trial' && !standing.seats[0]?.hasLost;
      const isCheerful = ['duo', 'watch'].includes(kind) || hasFinished || session.winner === 0;
      (isCheerful ? jingles.win : jingles.lose)();
    });
  });

  const isBest = keepProgress(session, recorder.isRace, keepScore);
  const rivalLevel = $derived(kind === 'watch' || isPractice ? null : standing.seats[1]?.level);

  onDestroy(() => session.dispose());
</script>

{#snippet position()}
  {#await aids then loaded}{#if loaded}<loaded.Position {session} />{/if}{/await}
{/snippet}

{#snippet tools()}
  {const stats = $derived(standing.seats[0]?.stats)}
  <PracticeTools
    figures={stats
      ? figures.slice(0, liveFigures).map(([label, figure]) => [label(), figure(stats)])
      : []}
    {isPractice}
    onundo={undo}
    onredo={() => session.redo()}
    onretry={() => runCommand('retry')}
    ondeal={props.hasFixedPieces ? undefined : () => session.restart({ samePieces: false })}
  >
    {#if isPractice}
      <ToolButton
        icon="bulb"
        label={t('hint')}
        isPressed={showsHint}
        onclick={() => (showsHint = !showsHint)}
      />
      <!-- A phone has no room for this button, so it is in the pause menu there. -->
      <div style:display={usesThumbs() ? 'none' : 'contents'}>{@render position()}</div>
    {/if}
    {@render props.tools?.()}
  </PracticeTools>
{/snippet}

{#snippet toolRow()}<div class="tool-row">{@render tools()}</div>{/snippet}

<MatchView
  {ui}
  boards={session}
  {caption}
  goal={standing.firstTo}
  {controls}
  unusedActions={isPractice ? ['again'] : ['again', 'undo']}
  isStaged={!isPractice}
  {tools}
  footer={isPractice && standing.seats.length > 1 ? toolRow : undefined}
>
  {#snippet buttons()}
    <IconButton icon="pause" label={t('pause')} onclick={() => session.pause()} />
  {/snippet}

  {#if rivalLevel}<Introduction {session} level={rivalLevel} {caption} />{/if}
  {#if hasCountdown && (session.phase === 'countdown' || session.phase === 'playing')}
    {#if !session.isHeld}<Countdown count={session.count} />{/if}
    {#if unranked}<Toast>{unranked}</Toast>{/if}
  {:else if session.phase === 'paused'}
    <PauseMenu
      menuHref={game}
      retryLabel={t(isPractice ? 'retry' : 'startOver')}
      advice={recorder.isRanked ? t('rankedPause') : unranked}
      ignoresStrayInput={kind === 'duo' && controls.usedPads.size > 0}
      retryWarning={warning}
      quitWarning={warning}
      onresume={() => session.resume()}
      onretry={retry}
      onhelp={props.onhelp}
    >
      {#if usesThumbs()}{@render position()}{/if}
      {@render props.whilePaused?.()}
    </PauseMenu>
  {:else if session.phase === 'result'}
    <Result
      {session}
      {figures}
      isBest={isBest()}
      {recorder}
      quitWarning={warning}
      onretry={retry}
      onundo={isPractice ? undo : undefined}
      {againKey}
    >
      {@render props.afterwards?.()}
    </Result>
  {/if}
</MatchView>

<Interruptions {session} {controls} {caption} {warning} />

{#if showsHint}
  {#await aids then loaded}{#if loaded}<loaded.Hint {session} />{/if}{/await}
{/if}

<style>
  .tool-row {
    --tool-flow: repeat(auto-fit, minmax(5rem, 1fr));
    --touch-target: 2.2rem;
    width: min(100% - var(--space-4), 36rem);
    margin: 0 auto var(--space-3);
    font-size: 0.8rem;
  }
</style>
