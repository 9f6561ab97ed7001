<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import type { PlayerOptions } from '$generated/types/puyo/PlayerOptions';
  import { untrack } from 'svelte';
  import LocalPlay from '../../../../features/play/LocalPlay.svelte';
  import { Recorder } from '../../../../features/play/recorder.svelte';
  import { LocalSession } from '../../../../features/play/session.svelte';
  import ToolButton from '../../../../features/play/ToolButton.svelte';
  import board from '../board';
  import { call } from '../calls';
  import { t } from '../text';
  import DealDialog from './DealDialog.svelte';
  import PotentialMarks from './PotentialMarks.svelte';

  /** `level` is the rival's, or 0 for none. */
  const props: { deal: number; level: number } = $props();
  const { deal, level } = untrack(() => props);
  const { ui, figures, HowToPlay } = board;

  const ROW = 6;

  const hasRival = level > 0;
  const mode: Mode = hasRival ? { kind: 'free', level, firstTo: 1 } : { kind: 'practice' };
  const player = board.playerOptions(!hasRival) as PlayerOptions;
  const start = (record: string | null, garbage = 0) =>
    board.startRound(call('endlessSetup', { deal, garbage, hasRival }, record, player), level);

  const recorder = new Recorder('puyo', mode, 'practice');
  const session = new LocalSession({
    game: 'puyo',
    createMatch: () => start(null),
    resumeMatch: hasRival ? undefined : start,
    config: { mode, seat: player },
    hasCountdown: hasRival,
    recorder,
  });

  let showsPotential = $state(false);
  let dialog: 'deal' | 'help' | undefined = $state();

  function chooseDeal() {
    session.pause();
    session.skipToResult();
    // The dialog opens after the pause menu or the result, so that it is on top.
    setTimeout(() => (dialog = 'deal'));
  }

  function dropGarbage() {
    if (!session.standing.outcome)
      session.restart({ samePieces: true, match: start(session.record(), ROW) });
  }
</script>

<LocalPlay
  {ui}
  {session}
  {recorder}
  {figures}
  practiceTitle={t('dealTitle', { deal })}
  hasFixedPieces
  onhelp={() => (dialog = 'help')}
>
  {#snippet tools()}
    <ToolButton
      icon="eye"
      label={t('potential')}
      isPressed={showsPotential}
      onclick={() => (showsPotential = !showsPotential)}
    />
    {#if !hasRival}<ToolButton
        icon="hardDrop"
        label={t('dropGarbage')}
        onclick={dropGarbage}
      />{/if}
    <ToolButton icon="shuffle" label={t('deal')} onclick={chooseDeal} />
  {/snippet}
</LocalPlay>

{#if showsPotential}<PotentialMarks {session} />{/if}
{#if dialog === 'deal'}
  <DealDialog {deal} {level} onclose={() => (dialog = undefined)} />
{:else if dialog === 'help'}
  <HowToPlay onclose={() => (dialog = undefined)} />
{/if}
