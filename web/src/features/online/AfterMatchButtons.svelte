<!-- The buttons after a match, other than the rematch. -->
<script lang="ts">
  import Form from '../../lib/net/Form.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { t } from './text';

  interface Props {
    connection: RoomConnection;
    hasFreeSeat: boolean;
    onleave: (to?: string) => void;
  }
  const { connection, hasFreeSeat, onleave }: Props = $props();
  const { room, seat } = $derived(connection);
</script>

{#if seat === null && hasFreeSeat && !room.isQuick}
  <Form label={t('sitDown')} onsubmit={() => connection.ready('reset')} />
{/if}
<div class="buttons">
  {#if seat !== null && room.isQuick}
    <button class="button" onclick={() => onleave(`${room.game}?mode=quick`)}>
      {t('another')}
    </button>
  {:else if seat === room.chooser}
    <button
      class="button"
      onclick={() => connection.socket.sendMessage({ type: 'configure', options: room.options })}
    >
      {t(hasFreeSeat ? 'backToRoom' : 'changeRules')}
    </button>
  {/if}
  <button class="button" onclick={() => onleave()}>{t('leave')}</button>
</div>
