<!-- The organiser's buttons for one player. -->
<script lang="ts">
  import type { EventStanding } from '$generated/types/EventStanding';
  import type { Handover } from '$generated/types/Handover';
  import type { Presence } from '$generated/types/Presence';
  import CopyField from '../../../lib/net/CopyField.svelte';
  import { shareUrl } from '../../../lib/net/shareUrl';
  import ConfirmButton from '../../../lib/ui/ConfirmButton.svelte';
  import QrCode from '../../online/QrCode.svelte';
  import type { LiveEvent } from '../event.svelte';
  import { t } from '../text';
  import { Action } from './action.svelte';

  const { event, row }: { event: LiveEvent; row: EventStanding } = $props();

  const action = new Action();
  let handover: string | undefined = $state();

  const { head } = $derived(event);
  const url = $derived(handover && `${shareUrl(`e/${head.code}`)}#handover=${handover}`);

  function set(presence: Presence) {
    void action.run(() => event.request(`PUT /players/${row.player}`, { presence }));
  }

  function handOver() {
    void action.run(async () => {
      handover = (await event.request<Handover>(`POST /players/${row.player}/handover`)).key;
    });
  }
</script>

{#if url}
  <p>{t('newPhone.advice', { name: event.nameOf(row.player) })}</p>
  <div class="code"><QrCode text={url} label={t('newPhone')} /></div>
  <CopyField label={t('newPhone')} text={url} />
{:else if head.status !== 'finished' && !row.cpu}
  <button class="button" onclick={handOver}>{t('newPhone')}</button>
{/if}
{#if head.status === 'running' && row.presence !== 'active'}
  <button class="button" onclick={() => set('active')}>{t('bringBack')}</button>
{:else if head.status === 'running' && !row.isOut}
  <ConfirmButton
    label={t('sitOut')}
    warning={t('sitOut.warning')}
    onclick={() => set('withdrawn')}
  />
{/if}
<ConfirmButton
  label={t('remove')}
  warning={row.cpu && head.status === 'waiting'
    ? undefined
    : t('remove.warning', { name: event.nameOf(row.player) })}
  onclick={() => set('removed')}
/>
{#if action.error}<p class="warning" role="alert">{action.error}</p>{/if}

<style>
  .code {
    width: min(14rem, 100%);
    margin-inline: auto;
  }
</style>
