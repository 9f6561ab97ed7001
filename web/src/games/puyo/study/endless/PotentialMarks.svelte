<!-- Names the field's longest chain, and marks the puyos that would fire it. -->
<script lang="ts">
  import type { Potential } from '$generated/types/puyo/Potential';
  import { untrack } from 'svelte';
  import type { PracticeSession } from '../../../../features/play/practiceAids';
  import Toast from '../../../../features/play/Toast.svelte';
  import { showMarks } from '../../../../features/study/marks';
  import { watchTurns } from '../../../../features/study/turns.svelte';
  import { formatNumber } from '../../../../lib/i18n';
  import board from '../board';
  import { ask } from '../calls';
  import { t } from '../text';

  const props: { session: PracticeSession } = $props();
  const { session } = untrack(() => props);

  let potential: Potential | null | undefined = $state.raw();
  let isCurrent = $state(false);

  watchTurns(
    session,
    board,
    () => (isCurrent = false),
    async (isSameTurn) => {
      const answer = await ask('potential', session.record()).catch(() => undefined);
      if (!isSameTurn()) return;
      potential = answer;
      isCurrent = true;
    },
  );
  $effect(() => showMarks(session, 0, board, { played: isCurrent ? potential?.trigger : [] }));
</script>

{#if potential}
  <Toast>
    {t('potentialIs', { links: potential.links, points: formatNumber(potential.points) })}
  </Toast>
{:else if isCurrent}
  <Toast>{t(potential === null ? 'noPotential' : 'engineFailed')}</Toast>
{/if}
