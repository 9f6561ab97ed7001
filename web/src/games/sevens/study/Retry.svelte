<!-- One turn of Sevens, to be played better. -->
<script lang="ts">
  import type { View } from '$generated/types/sevens/View';
  import { untrack } from 'svelte';
  import { placeOf } from '../cards';
  import CardTable from '../CardTable.svelte';
  import { t as sevens } from '../text';
  import type { Assignment } from '../../../features/study/exercise/assignment';
  import Brief from '../../../features/study/exercise/TaskPanel.svelte';
  import { Solving } from '../../../features/study/exercise/attempt.svelte';
  import { t } from '../../../features/study/text';
  import './felt.css';
  import { playName } from './text';

  const props: { assignment: Assignment; view: View } = $props();
  const { assignment, view } = untrack(() => props);

  let played: string | null = null;
  let tries = $state(0);
  const solving = new Solving(assignment, () => JSON.stringify(played));

  const seatInfos = $derived(
    view.players.map((_, seat) => ({
      name: seat === view.seat ? sevens('you') : t('seatNumber', { number: seat + 1 }),
      cpu: null,
    })),
  );

  function play(move: string | null) {
    played = move;
    solving.forget();
    void solving.assess(() => played === move);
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
    advised={placeOf(solving.hint?.name ?? 'pass')}
    onmove={solving.attempt?.isSolved ? undefined : play}
  >
    {#snippet buttons()}{/snippet}
  </CardTable>
{/key}
<Brief {assignment} {solving} nameOf={playName} onretry={retry}>{t('task.improve')}</Brief>
