<!-- The buttons after a match, other than the rematch. -->
<script lang="ts">
  import Form from '../../lib/net/Form.svelte';
  import RoomPeople from './people/RoomPeople.svelte';
  import Refusal from './Refusal.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import SeatDialog from './SeatDialog.svelte';
  import { hasFreeSeat } from './seats';
  import { t } from './text';

  const { connection, onleave }: { connection: RoomConnection; onleave: (to?: string) => void } =
    $props();
  const { room, seat } = $derived(connection);
  const isShort = $derived(hasFreeSeat(room));
  let isChoosing = $state(false);
</script>

<Refusal {connection} />
{#if seat === null && isShort}
  <Form label={t('sitDown')} onsubmit={() => connection.ready('reset')} />
{/if}
<div class="buttons">
  {#if seat !== null && room.isQuick}
    <button class="button" onclick={() => onleave(`${room.game}?mode=quick`)}>
      {t('another')}
    </button>
  {:else if connection.isHost}
    <button
      class="button"
      onclick={() => connection.send({ type: 'configure', options: room.options })}
    >
      {t(isShort || room.seats.length > 2 ? 'backToRoom' : 'changeRules')}
    </button>
  {:else if seat !== null && !room.options.table && !room.event}
    <button class="button" onclick={() => (isChoosing = true)}>{t('ownSeat')}</button>
  {/if}
  <button class={['button', { primary: room.event }]} onclick={() => onleave()}>
    {t(room.event ? 'event.back' : 'leave')}
  </button>
  <RoomPeople {connection} />
</div>
{#if isChoosing && seat !== null}
  <SeatDialog {connection} number={seat} onclose={() => (isChoosing = false)} />
{/if}
