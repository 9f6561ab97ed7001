<!-- One turn of Sevens, to be played better. -->
<script lang="ts">
  import type { View } from '$generated/types/sevens/View';
  import { untrack } from 'svelte';
  import { placeOf } from '../cards';
  import CardTable from '../CardTable.svelte';
  import { t as sevens } from '../text';
  import type { RetryScreenProps } from '../../../features/study/adapter';
  import TaskPanel from '../../../features/study/exercise/TaskPanel.svelte';
  import { AttemptState } from '../../../features/study/exercise/attempt.svelte';
  import './felt.css';
  import { playName, t } from './text';

  const props: RetryScreenProps = $props();
  const { assignment, study, situation } = untrack(() => props);
  const view = situation as View;

  let played: string | null = null;
  let tries = $state(0);
  const attempt = new AttemptState(assignment, () => JSON.stringify(played));

  const seatInfos = $derived(
    view.players.map((_, seat) => ({
      name: seat === view.seat ? sevens('you') : t('seatNumber', { number: seat + 1 }),
      cpu: null,
    })),
  );

  function play(move: string | null) {
    played = move;
    attempt.clearHint();
    void attempt.assess(() => played === move);
  }

  function retry() {
    play(null);
    tries++;
  }
</script>

{#key tries}
  <CardTable
    {view}
    {seatInfos}
    caption={assignment.title}
    speed={Infinity}
    advised={placeOf(attempt.hint?.name ?? 'pass')}
    onmove={attempt.result?.isSolved ? undefined : play}
  >
    {#snippet buttons()}{/snippet}
  </CardTable>
{/key}
<TaskPanel {assignment} {study} {attempt} nameOf={playName} onretry={retry}>
  {t('task.improve')}
</TaskPanel>
