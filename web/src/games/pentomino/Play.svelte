<!-- The screen on which a puzzle is played. -->
<script lang="ts">
  import type { Layout } from '$generated/types/pentomino/Layout';
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { jingles } from '../../lib/audio/jingles';
  import Music from '../../lib/audio/Music.svelte';
  import { t as shared } from '../../lib/i18n';
  import SettingsSheet from '../../features/shell/SettingsSheet.svelte';
  import Confirm from '../../lib/ui/Confirm.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { ignoreHeldKey } from '../../lib/ui/once';
  import Switch from '../../lib/ui/Switch.svelte';
  import { notePlayed } from '../../features/shell/saved';
  import { findListed, levelAfter } from './catalogue';
  import Confetti from '../../lib/ui/Confetti.svelte';
  import { Assist } from './assist.svelte';
  import LazyDialog from '../../lib/ui/LazyDialog.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';
  import { PuzzleSession } from './session.svelte';
  import Solved from './Solved.svelte';
  import { solveOf } from './daily';
  import { today } from '../../features/shell/days';
  import { cellNames, formatTime, pieceName, t } from './text';
  import Tools from './Tools.svelte';
  import SolutionCount from './SolutionCount.svelte';
  import BoardAndTray from './BoardAndTray.svelte';

  interface Props {
    layout: Layout;
    title: string;
    day?: number;
    onagain: () => void;
  }
  const { layout, title, day, onagain }: Props = $props();

  const CHEERING_MS = 1500;
  const isCoarse = new MediaQuery('pointer: coarse');

  const session = untrack(() => new PuzzleSession(layout, day));
  const { controller } = session;
  const assist = new Assist(controller);

  let showsReview = $state(false);
  let dialog: 'help' | 'settings' | 'solved' | 'startOver' | undefined = $state();
  let offersHelp = $state(false);
  let countsSolutions = $state(false);

  const left = $derived(controller.loose.length - controller.view.placed.length);
  const key = $derived(controller.view.key);
  const dailyNews = $derived.by(() => {
    if (day === undefined) return undefined;
    const solve = solveOf(day, layout.link);
    if (solve)
      return solve.millis === undefined
        ? t('solvedBefore')
        : t('solvedIn', { time: formatTime(solve.millis) });
    return day < today() - 1 ? t('tooLate') : undefined;
  });
  const status = $derived.by(() => {
    if (key !== null) return t('solved');
    if (controller.aim?.fits && controller.held?.by === 'rest' && isCoarse.current)
      return t('fitsResting');
    if (controller.aim) return t(controller.aim.fits ? 'fits' : 'misfits');
    if (session.hadDamagedSave && !controller.view.canUndo) return t('damaged.saves');
    if (dailyNews && !controller.view.canUndo) return dailyNews;
    if (offersHelp && !controller.view.isAssisted) return t('solverAdvice');
    return controller.view.canUndo
      ? t('left', { count: left })
      : t(isCoarse.current ? 'tip.touch' : 'tip.mouse');
  });

  onMount(() => {
    const detach = session.attach();
    return () => {
      detach();
      assist.dispose();
      // During a teardown, Svelte shows the state as it was before, which may be another player's.
      queueMicrotask(() => session.save());
    };
  });

  $effect(() => assist.watch());
  $effect(() => {
    if (session.isOutdated) untrack(onagain);
  });
  $effect(() => {
    if (controller.view.canUndo || controller.view.canRedo || controller.view.isAssisted)
      untrack(() => session.save());
  });
  $effect(() => {
    if (key === null || !untrack(() => session.noteSolution())) return;
    untrack(jingles.win);
    const timer = setTimeout(() => (dialog = 'solved'), CHEERING_MS);
    return () => clearTimeout(timer);
  });

  // Continue leads to this puzzle, and once it is solved to the next level or the menu.
  $effect(() => {
    if (day !== undefined) return;
    const board =
      key === null ? findListed(({ link }) => link === layout.link) : levelAfter(layout.link);
    notePlayed('pentomino', board ? `board=${board.name}` : key === null ? `p=${layout.link}` : '');
  });

  function startOver() {
    session.discard();
    onagain();
  }

  function toggleHelp() {
    offersHelp = !offersHelp;
    countsSolutions = false;
    assist.stop();
  }

  /** A review of an unsolved board is help too. */
  function review() {
    if (key === null && !controller.view.isAssisted) controller.act('help');
    assist.stop();
    showsReview = true;
  }

  function setCounting(counts: boolean) {
    countsSolutions = counts;
    if (!controller.view.isAssisted) controller.act('help');
    assist.stop();
  }
</script>

<Music theme={() => import('./music')} isTense={left <= 2} isOver={key !== null} />

<svelte:window onpagehide={() => session.save()} />

<PuzzleScreen {title} millis={session.millis} isAssisted={controller.view.isAssisted}>
  {#snippet before()}
    <a class="button round" href="pentomino" aria-label={shared('quit')} title={shared('quit')}>
      <Icon name="left" />
    </a>
  {/snippet}
  {#snippet buttons()}
    {#if session.timedDay === undefined}
      <IconButton icon="retry" label={t('startOver')} onclick={() => (dialog = 'startOver')} />
    {/if}
    <IconButton icon="help" label={shared('howToPlay')} onclick={() => (dialog = 'help')} />
    <IconButton icon="settings" label={shared('settings')} onclick={() => (dialog = 'settings')} />
  {/snippet}

  <p class="unseen">{t('help.keys')}</p>
  <BoardAndTray
    {layout}
    view={controller.view}
    {controller}
    marked={key === null ? assist.marked : undefined}
  />

  {#snippet controls()}
    <p class="news" role="status">
      {#if controller.aim}
        <span class="unseen">
          {t('onCells', {
            name: pieceName(layout, controller.aim.laid.piece),
            cells: cellNames(controller.aim.laid.cells),
          })}.
        </span>
      {/if}
      {#if assist.message && key === null && !controller.aim}<strong>{assist.message}</strong>{/if}
      {#if countsSolutions && key === null && controller.aim?.fits !== false}
        <SolutionCount link={layout.link} placed={controller.previewPlacements} />
      {:else if !assist.message || key !== null || controller.aim}
        <span class="soft">{status}</span>
      {/if}
    </p>
    {#if offersHelp}
      <div class="offer card">
        <Switch label={t('countWays')} bind:checked={() => countsSolutions, setCounting} />
        <button
          class="button"
          disabled={key !== null}
          onclick={() => assist.hint()}
          onkeydown={ignoreHeldKey}
          {@attach (button) => button.focus({ preventScroll: true })}
        >
          {t('hint')}
        </button>
        <button
          class="button"
          disabled={key !== null}
          onclick={() => (assist.isBusy ? assist.stop() : assist.solve())}
        >
          {t(assist.isBusy ? 'stop' : 'solve')}
        </button>
        <button class="button" onclick={review}>{shared('review')}</button>
      </div>
    {/if}
    <Tools {controller}>
      <IconButton icon="bulb" label={t('solver')} aria-expanded={offersHelp} onclick={toggleHelp} />
    </Tools>
  {/snippet}
</PuzzleScreen>

{#if key !== null && session.outcome}{#key session.outcome}<Confetti />{/key}{/if}

{#if dialog === 'help'}
  <LazyDialog load={() => import('./HowToPlay.svelte')} onclose={() => (dialog = undefined)} />
{:else if dialog === 'settings'}
  <SettingsSheet onclose={() => (dialog = undefined)} />
{:else if dialog === 'startOver'}
  <Confirm
    action={t('startOver')}
    warning={t('help.startOver')}
    onconfirm={startOver}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'solved' && session.outcome}
  <Solved
    {session}
    outcome={session.outcome}
    {onagain}
    onreview={() => (showsReview = true)}
    onclose={() => (dialog = undefined)}
  />
{/if}
{#if showsReview}
  <LazyDialog
    load={() => import('./study/ReviewDialog.svelte')}
    {layout}
    record={session.record()}
    onclose={() => (showsReview = false)}
  />
{/if}

<style>
  .news {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    place-content: center;
    height: 2.5em;
    padding-inline: var(--space-3);
    line-height: 1.2;
    text-align: center;
  }

  .offer {
    --touch-target: 2.4rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    padding: var(--space-1) var(--space-3) var(--space-2);
    font-size: var(--text-s);
    font-weight: 600;
  }

  .offer .button {
    padding-inline: 0.8em;
  }
</style>
