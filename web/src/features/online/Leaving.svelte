<!-- After a match: the ways on, other than a rematch. -->
<script lang="ts">
  import Form from '../../lib/net/Form.svelte';
  import type { Stay } from './stay.svelte';
  import { t } from './text';

  interface Props {
    stay: Stay;
    hasFreeSeat: boolean;
    onleave: (to?: string) => void;
  }
  const { stay, hasFreeSeat, onleave }: Props = $props();
  const { room, seat } = $derived(stay);
</script>

{#if seat === null && hasFreeSeat && !room.isQuick}
  <Form label={t('sitDown')} onsubmit={() => stay.ready('reset')} />
{/if}
<div class="buttons">
  {#if seat !== null && room.isQuick}
    <button class="button" onclick={() => onleave(`${room.game}?mode=quick`)}>
      {t('another')}
    </button>
  {:else if seat === room.chooser}
    <button
      class="button"
      onclick={() => stay.line.say({ type: 'configure', options: room.options })}
    >
      {t(hasFreeSeat ? 'backToRoom' : 'changeRules')}
    </button>
  {/if}
  <button class="button" onclick={() => onleave()}>{t('leave')}</button>
</div>
