<!-- The room of a real-time game for two players. -->
<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { onDestroy, untrack } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import type { GameUi } from '../play/gameUi';
  import { MAX_WINS_OFFERED } from '../play/modes';
  import Stepper from '../../lib/ui/Stepper.svelte';
  import OnlinePlay from './OnlinePlay.svelte';
  import RoomFrame from './RoomFrame.svelte';
  import Seats from './Seats.svelte';
  import { t } from './text';
  import { RealtimeSession } from './realtimeSession.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  const props: { room: RoomState; ui: GameUi } = $props();
  const { room, ui } = untrack(() => props);

  const session = new RealtimeSession(room);
  onDestroy(() => session.dispose());
</script>

<RoomFrame game={ui.game} connection={session.connection} isCutOff={session.isCutOff}>
  {#snippet playing(onleave)}<OnlinePlay {session} {onleave} />{/snippet}

  {#snippet waiting(onleave)}
    <WaitingRoom
      game={ui.game}
      connection={session.connection}
      waitingText={t('waitingForOther')}
      {onleave}
    >
      {#snippet seats()}
        <Seats {session} middle="VS">
          {#snippet status(seat)}
            {#if seat.ready}<mark>{t('isReady')}</mark>{:else}{t('notReady')}{/if}
          {/snippet}
        </Seats>
      {/snippet}
      {#snippet editor(options, configure)}
        <ui.RulesEditor rules={options.rules} onchange={(rules) => configure({ rules })} />
        <Stepper
          label={shared('winsNeeded')}
          max={MAX_WINS_OFFERED}
          bind:value={() => options.firstTo, (firstTo) => configure({ firstTo })}
        />
      {/snippet}
      {#snippet summary({ rules, firstTo })}
        {ui.describeRules(rules)} · {shared('firstTo', { wins: firstTo })}
      {/snippet}
    </WaitingRoom>
  {/snippet}
</RoomFrame>
