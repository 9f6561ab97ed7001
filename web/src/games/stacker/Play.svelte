<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import { onDestroy, untrack } from 'svelte';
  import { takePaste, type Pasted } from '../../features/records/paste/clipboard';
  import { tableOf, withScore, type BestScore } from '../../features/play/bestScores';
  import LocalPlay from '../../features/play/LocalPlay.svelte';
  import { Recorder } from '../../features/play/recorder.svelte';
  import ToolButton from '../../features/play/ToolButton.svelte';
  import { usesThumbs } from '../../lib/input/thumbs';
  import LazyDialog from '../../lib/ui/LazyDialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import More from '../../lib/ui/More.svelte';
  import { FIGURES } from './figures';
  import { loadCopyFumen, loadFaults, loadSetUp } from './fumenDialogs';
  import ui from './ui';
  import { leavePractice, practice } from './practice.svelte';
  import { best, options, scoreTable } from './saved';
  import { startSession } from './session';
  import Splits from './Splits.svelte';
  import { t } from './text';

  const props: { mode: Mode; onhelp: () => void } = $props();
  const { mode, onhelp } = untrack(() => props);

  const isPractice = mode.kind === 'practice';
  const [list, table] =
    mode.kind === 'trial'
      ? (['trials', mode.name] as const)
      : (['stages', scoreTable(options.rules)] as const);
  const recorder = new Recorder('stacker', mode);
  const seat = () =>
    isPractice
      ? { course: { practice: { gravity: options.practiceGravity } }, start: practice.start }
      : {};
  const session = startSession(mode, seat, recorder);

  onDestroy(leavePractice);

  let dialog: 'copy' | 'setUp' | undefined = $state();
  let pasted: Pasted | undefined = $state();

  const splits = $derived(session.standing.seats[0]?.stats.splits ?? []);
  /** The best run's splits, as they were when this run began. */
  const bestSplits = $derived.by(() => {
    void session.epoch;
    return untrack(() => tableOf(best[list], table)[0]?.splits ?? []);
  });

  function keepScore(game: Omit<BestScore, 'table'>): boolean {
    best[list] = withScore(best[list], {
      ...game,
      table,
      splits: recorder.isRace ? splits : undefined,
    });
    return tableOf(best[list], table)[0]?.began === game.began;
  }

  function open(which: typeof dialog, given?: Pasted) {
    session.pause();
    session.skipToResult();
    pasted = given;
    // The dialog opens after the pause menu or the result, so that it is on top.
    setTimeout(() => (dialog = which));
  }

  function onpaste(event: ClipboardEvent) {
    if (isPractice && !dialog) takePaste(event, (given) => open('setUp', given));
  }

  function playSetUp() {
    dialog = undefined;
    session.restart({ samePieces: true });
  }
</script>

<svelte:window {onpaste} />

{#snippet times()}<Splits {splits} best={bestSplits} />{/snippet}

{#snippet afterwards()}
  {@render times()}
  {#if recorder.lastId && mode.kind !== 'watch' && session.views[0]?.stats.faults}
    {const id = $derived(recorder.lastId)}
    <More name="faults" about={t('faults')}>
      {#await loadFaults() then { default: Faults }}<Faults
          {id}
          record={session.record()}
        />{:catch}<LoadFailed />{/await}
    </More>
  {/if}
{/snippet}

<LocalPlay {ui} {session} {recorder} figures={FIGURES} {keepScore} {onhelp} {afterwards}>
  {#snippet tools()}
    {#if isPractice && !usesThumbs()}<ToolButton
        icon="copy"
        label={t('setUp')}
        onclick={() => open('setUp')}
      />{/if}
    {@render times()}
  {/snippet}
  {#snippet whilePaused()}
    {#if isPractice && usesThumbs()}<ToolButton
        icon="copy"
        label={t('setUp')}
        onclick={() => open('setUp')}
      />{/if}
    <More name="pause">
      <button class="button" onclick={() => open('copy')}>
        <Icon name="copy" />{t('copyFumen')}
      </button>
    </More>
  {/snippet}
</LocalPlay>

{#if dialog === 'setUp'}
  <LazyDialog load={loadSetUp} {pasted} onplay={playSetUp} onclose={() => (dialog = undefined)} />
{:else if dialog === 'copy'}
  <LazyDialog load={loadCopyFumen} record={session.record()} onclose={() => (dialog = undefined)} />
{/if}
