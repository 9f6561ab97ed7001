<!-- Says what has not reached the server yet, and why. -->
<script lang="ts">
  import { ApiError } from '../../lib/net/api';
  import { database, outbox, ownRounds } from '../../lib/net/outbox/outbox.svelte';
  import { watch } from '../../lib/net/outbox/watch.svelte';
  import { explain, t as net } from '../../lib/net/text';
  import { device } from '../../lib/storage/device.svelte';
  import { t } from './text';

  const watched = watch(() => ownRounds().writes());
  const writes = $derived([...(watched.current ?? [])]);
  const forbidden = $derived(writes.filter(([, { refusal }]) => refusal === 'notLoggedIn'));
  const count = $derived(writes.length - forbidden.length);
  const deletions = $derived(writes.filter(([id]) => id.startsWith('DELETE')).length);

  function giveUp() {
    void database.write(forbidden.map(([id]) => [ownRounds().key('outbox', id), undefined]));
  }
</script>

{#if device.cannotStore}<p class="warning">{t('forgetful')}</p>{/if}
{#if writes.some(([, { refusal }]) => refusal === 'quotaFull')}
  <p class="warning" role="status">{t('waiting', { count })} {net('quotaFull')}</p>
{:else if count > 0 && outbox.obstacle}
  <p class="warning" role="status">
    {t('waiting', { count })}
    {#if deletions > forbidden.length}{t('stillThere')}{/if}
    {#if outbox.obstacle !== 'offline' && outbox.obstacle !== 'tooOften'}{explain(
        new ApiError(outbox.obstacle),
      )}{/if}
  </p>
{/if}
{#if forbidden.length > 0}
  <p class="warning" role="alert">
    {t('notYours')}
    <button class="link" onclick={giveUp}>{t('dismiss')}</button>
  </p>
{/if}
