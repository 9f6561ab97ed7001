<script lang="ts">
  import type { Step } from '$generated/types/study/Step';
  import { untrack } from 'svelte';
  import Toast from '../../play/Toast.svelte';
  import type { LocalSession } from '../../play/session.svelte';
  import type { FrameView } from '../../play/boardSource.svelte';
  import { ask } from '../calls';
  import { showMarks } from '../marks';
  import type { BoardAdapter } from '../board';
  import { t } from '../text';
  import { watchTurns } from '../turns.svelte';

  const props: { session: LocalSession<FrameView, unknown, unknown>; board: BoardAdapter } =
    $props();
  const { session, board } = untrack(() => props);

  let step: Step | null = $state.raw(null);
  let hasFailed = $state(false);

  watchTurns(
    session,
    board,
    () => (step = null),
    async (isCurrent) => {
      const answer = await ask('hint', session.setup.game, session.record()).catch(() => undefined);
      hasFailed = answer === undefined;
      if (isCurrent()) step = answer ?? null;
    },
  );
  $effect(() => showMarks(session, 0, board, { advised: step?.cells }));
</script>

<p class="unseen" role="status" data-hint={step?.name}>{step && board.moveName(step.name)}</p>
{#if hasFailed}<Toast>{t('engineFailed')}</Toast>{:else if step && board.needsWords?.(step)}<Toast>
    {board.moveName(step.name)}
  </Toast>{/if}
