<!-- One puzzle, from the first piece to the celebration. -->
<script lang="ts">
  import type { Layout } from '$generated/types/pentomino/Layout';
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { jingles } from '../../lib/audio/jingles';
  import { t as shared } from '../../lib/i18n';
  import SettingsSheet from '../../features/shell/SettingsSheet.svelte';
  import Confirm from '../../lib/ui/Confirm.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { ignoreHeldKey } from '../../lib/ui/once';
  import Switch from '../../lib/ui/Switch.svelte';
  import Confetti from './Confetti.svelte';
  import { Helper } from './helper.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import Screen from './Screen.svelte';
  import { Session } from './session.svelte';
  import Solved from './Solved.svelte';
  import { cellNames, pieceName, t } from './text';
  import Tools from './Tools.svelte';
  import Ways from './Ways.svelte';
  import Workbench from './Workbench.svelte';

  interface Props {
    layout: Layout;
    title: string;
    day?: number;
    onagain: () => void;
  }
  const { layout, title, day, onagain }: Props = $props();

  const CHEERING_MS = 1500;
  const isCoarse = new MediaQuery('pointer: coarse');

  const session = untrack(() => new Session(layout, day));
  const { bench } = session;
  const helper = new Helper(bench);

  let dialog: 'help' | 'settings' | 'solved' | 'startOver' | undefined = $state();
  let offersHelp = $state(false);
  let countsWays = $state(false);

  const left = $derived(bench.loose.length - bench.view.placed.length);
  const key = $derived(bench.view.key);
  const news = $derived.by(() => {
    if (key !== null) return t('solved');
    if (bench.aim?.fits && bench.held?.by === 'rest' && isCoarse.current) return t('fitsResting');
    if (bench.aim) return t(bench.aim.fits ? 'fits' : 'misfits');
    if (session.hadDamagedSave && !bench.view.canUndo) return t('damaged.saves');
    if (offersHelp && !bench.view.isAssisted) return t('solverAdvice');
    return bench.view.canUndo
      ? t('left', { count: left })
      : t(isCoarse.current ? 'tip.touch' : 'tip.mouse');
  });

  onMount(() => {
    const detach = session.attach();
    return () => {
      detach();
      helper.dispose();
      session.save();
    };
  });

  $effect(() => helper.watch());
  $effect(() => {
    if (bench.view.canUndo || bench.view.canRedo || bench.view.isAssisted)
      untrack(() => session.save());
  });
  $effect(() => {
    if (key === null || !untrack(() => session.noteSolution())) return;
    untrack(jingles.win);
    const timer = setTimeout(() => (dialog = 'solved'), CHEERING_MS);
    return () => clearTimeout(timer);
  });

  function startOver() {
    session.discard();
    onagain();
  }

  function toggleHelp() {
    [offersHelp, countsWays] = [!offersHelp, false];
    helper.stop();
  }

  function setCounting(counts: boolean) {
    countsWays = counts;
    if (!bench.view.isAssisted) bench.act('help');
    helper.stop();
  }
</script>

<svelte:window onpagehide={() => session.save()} />

<Screen {title} millis={session.millis} isAssisted={bench.view.isAssisted}>
  {#snippet before()}
    <a class="button round" href="pentomino" aria-label={shared('quit')} title={shared('quit')}>
      <Icon name="left" />
    </a>
  {/snippet}
  {#snippet buttons()}
    {#if day === undefined}
      <IconButton icon="retry" label={t('startOver')} onclick={() => (dialog = 'startOver')} />
    {/if}
    <IconButton icon="help" label={shared('howToPlay')} onclick={() => (dialog = 'help')} />
    <IconButton icon="settings" label={shared('settings')} onclick={() => (dialog = 'settings')} />
  {/snippet}

  <p class="unseen">{t('help.keys')}</p>
  <Workbench {layout} view={bench.view} {bench} marked={key === null ? helper.marked : undefined} />

  {#snippet controls()}
    <p class="news" role="status">
      {#if bench.aim}
        <span class="unseen">
          {t('onCells', {
            name: pieceName(layout, bench.aim.laid.piece),
            cells: cellNames(bench.aim.laid.cells),
          })}.
        </span>
      {/if}
      {#if helper.says && key === null && !bench.aim}<strong>{helper.says}</strong>{/if}
      {#if countsWays && key === null && bench.aim?.fits !== false}
        <Ways link={layout.link} placed={bench.outlook} />
      {:else if !helper.says || key !== null || bench.aim}
        <span class="soft">{news}</span>
      {/if}
    </p>
    {#if offersHelp}
      <div class="offer card">
        <Switch label={t('countWays')} bind:checked={() => countsWays, setCounting} />
        <button
          class="button"
          disabled={key !== null}
          onclick={() => helper.hint()}
          onkeydown={ignoreHeldKey}
          {@attach (button) => button.focus({ preventScroll: true })}
        >
          {t('hint')}
        </button>
        <button
          class="button"
          disabled={key !== null}
          onclick={() => (helper.isBusy ? helper.stop() : helper.solve())}
        >
          {t(helper.isBusy ? 'stop' : 'solve')}
        </button>
      </div>
    {/if}
    <Tools {bench}>
      <IconButton icon="bulb" label={t('solver')} aria-expanded={offersHelp} onclick={toggleHelp} />
    </Tools>
  {/snippet}
</Screen>

{#if key !== null && session.outcome}{#key session.outcome}<Confetti />{/key}{/if}

{#if dialog === 'help'}
  <HowToPlay onclose={() => (dialog = undefined)} />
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
    isDaily={day !== undefined}
    {onagain}
    onclose={() => (dialog = undefined)}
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
