<!-- Lets a player delete their own record, or remove their name from any record. -->
<script lang="ts">
  import type { RecordEntry } from '$generated/types/RecordEntry';
  import Form from '../../lib/net/Form.svelte';
  import { me } from '../../lib/net/me.svelte';
  import { database, outbox, ownRounds, queueRequest } from '../../lib/net/outbox/outbox.svelte';
  import { isLocalId, type LocalRecord } from '../../lib/net/outbox/rounds';
  import { navigate } from '../../lib/router/router.svelte';
  import { deleteServerRecord } from './copies';
  import { marks } from './saved';
  import { t } from './text';

  /** `round` is given for this browser's copy. */
  const { entry, round }: { entry: RecordEntry; round?: LocalRecord } = $props();

  let asked: 'delete' | 'removeName' | undefined = $state();
  let isAnothers = $state(false);

  async function remove() {
    isAnothers = round?.owner !== undefined;
    if (isAnothers) return;
    if (me.registered) marks.deleted.push(entry.playedAt);
    await (isLocalId(entry.id) ? ownRounds().delete(entry.id) : deleteServerRecord(entry));
    await outbox.flushBriefly();
    navigate(`records?show=${isLocalId(entry.id) ? 'device' : 'mine'}`);
  }

  async function removeHere() {
    await database.write(ownRounds().removal(entry.id));
    navigate('records?show=device');
  }

  async function removeName() {
    const request = `DELETE records/${entry.id}/name`;
    await queueRequest(request);
    await outbox.flushBriefly();
    if ((await ownRounds().writes()).has(request)) navigate('records?show=mine');
    else location.reload();
  }
</script>

{#if asked === 'removeName'}
  <Form label={t('removeNameForGood')} isPrimary={false} onsubmit={removeName}>
    <p class="soft small">{t('removeNameAdvice')}</p>
    {#if entry.isRanked}<p class="warning" role="alert">{t('losesRanking')}</p>{/if}
  </Form>
{:else if entry.hasOwnName}
  <button class="link" onclick={() => (asked = 'removeName')}>{t('removeName')}</button>
{/if}
{#if asked === 'delete'}
  <Form label={t('deleteForGood')} isPrimary={false} onsubmit={remove}>
    {#if isAnothers}
      <p class="warning" role="alert">{t('notDeleted')}</p>
    {:else if entry.isRanked}
      <p class="warning" role="alert">{t('losesRanking')}</p>
    {/if}
  </Form>
  {#if isAnothers}<button class="link" onclick={removeHere}>{t('deleteHere')}</button>{/if}
{:else if entry.isOwn}
  <button class="link" onclick={() => (asked = 'delete')}>{t('delete')}</button>
{/if}
