<!-- The room of a game for two. -->
<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { onDestroy, untrack } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import type { Kit } from '../play/kit';
  import { MAX_WINS_OFFERED } from '../play/modes';
  import Stepper from '../../lib/ui/Stepper.svelte';
  import OnlinePlay from './OnlinePlay.svelte';
  import RoomFrame from './RoomFrame.svelte';
  import Seats from './Seats.svelte';
  import { t } from './text';
  import { Visit } from './visit.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  const props: { room: RoomState; kit: Kit } = $props();
  const { room, kit } = untrack(() => props);

  const visit = new Visit(room, kit.seat);
  onDestroy(() => visit.dispose());
</script>

<RoomFrame game={kit.game} stay={visit.stay} isCutOff={visit.isCutOff}>
  {#snippet playing(onleave)}<OnlinePlay {kit} {visit} {onleave} />{/snippet}

  {#snippet waiting(onleave)}
    <WaitingRoom game={kit.game} stay={visit.stay} waitingText={t('waitingForOther')} {onleave}>
      {#snippet seats()}
        <Seats {visit} middle="VS">
          {#snippet status(seat)}
            {#if seat.ready}<mark>{t('isReady')}</mark>{:else}{t('notReady')}{/if}
          {/snippet}
        </Seats>
      {/snippet}
      {#snippet editor(options, configure)}
        <kit.RulesEditor rules={options.rules} onchange={(rules) => configure({ rules })} />
        <Stepper
          label={shared('winsNeeded')}
          max={MAX_WINS_OFFERED}
          bind:value={() => options.firstTo, (firstTo) => configure({ firstTo })}
        />
      {/snippet}
      {#snippet summary({ rules, firstTo })}
        {kit.describeRules(rules)} · {shared('firstTo', { wins: firstTo })}
      {/snippet}
    </WaitingRoom>
  {/snippet}
</RoomFrame>
