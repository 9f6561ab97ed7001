<!-- Lets a player delete their own record, or remove their name from any record. -->
<script lang="ts">
  import type { RecordEntry } from '$generated/types/RecordEntry';
  import { api, codeOf } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import { navigate } from '../../lib/router/router.svelte';
  import { deleteLocalRecord, deleteServerRecord } from './deleting';
  import { isLocalId, removeLocalRecord } from '../play/localRecords.svelte';
  import { t } from './text';

  const { entry, json }: { entry: RecordEntry; json: () => string } = $props();

  let asked: 'delete' | 'removeName' | undefined = $state();
  /** Why the server's copy of a local round could not be deleted. */
  let obstacle: 'owner' | 'server' | undefined = $state();

  async function remove() {
    if (!isLocalId(entry.id)) {
      await deleteServerRecord(entry.id, json());
      return navigate('records?show=mine');
    }
    try {
      await deleteLocalRecord(entry.id);
      navigate('records?show=device');
    } catch (error) {
      obstacle = codeOf(error) === 'notLoggedIn' ? 'owner' : 'server';
    }
  }

  async function removeHere() {
    await removeLocalRecord(entry.id);
    navigate('records?show=device');
  }

  async function removeName() {
    await api(`DELETE records/${entry.id}/name`);
    location.reload();
  }
</script>

{#if asked === 'removeName'}
  <Form label={t('removeNameForGood')} isPrimary={false} onsubmit={removeName}>
    <p class="soft small">{t('removeNameAdvice')}</p>
  </Form>
{:else if entry.hasOwnName}
  <button class="link" onclick={() => (asked = 'removeName')}>{t('removeName')}</button>
{/if}
{#if asked === 'delete'}
  <Form label={t('deleteForGood')} isPrimary={false} onsubmit={remove}>
    {#if obstacle}<p class="warning" role="alert">{t(`notDeleted.${obstacle}`)}</p>{/if}
  </Form>
  {#if obstacle}<button class="link" onclick={removeHere}>{t('deleteHere')}</button>{/if}
{:else if entry.isOwn}
  <button class="link" onclick={() => (asked = 'delete')}>{t('delete')}</button>
{/if}
