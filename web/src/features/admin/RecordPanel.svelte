<!-- Removes a record by its link, after showing whose it is. -->
<script lang="ts">
  import type { RecordEntry } from '$generated/types/RecordEntry';
  import { formatDate } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Field from '../account/Field.svelte';
  import { playerNames } from '../play/names';
  import { t as records } from '../records/text';
  import { act } from '../../lib/net/polled.svelte';
  import { t } from './text';

  let link = $state('');
  let found: RecordEntry | undefined = $state.raw();
  let isRemoved = $state(false);

  async function find(field: (name: string) => string) {
    link = field('link');
    isRemoved = false;
    const id = /\br\/(\w+)/.exec(link)?.[1] ?? link.trim();
    found = await api<RecordEntry>(`GET records/${encodeURIComponent(id || '-')}`);
  }

  async function remove() {
    await act(`DELETE admin/records/${found?.id}`);
    [found, link, isRemoved] = [undefined, '', true];
  }
</script>

<section class="card panel">
  <h2>{t('removeRecord')}</h2>
  <p class="soft small">{t('removeRecord.advice')}</p>
  <Form label={t('findRecord')} isPrimary={false} onsubmit={find}>
    <Field label={t('recordLink')} name="link" autocomplete="off" value={link} />
  </Form>
  {#if isRemoved}<p class="warning" role="status">{t('recordRemoved')}</p>{/if}
</section>

{#if found}
  <Dialog title={t('removeRecord')} oncancel={() => (found = undefined)}>
    <p>
      <strong>{playerNames(found.seats).join(' · ')}</strong><br />
      <span class="soft small">{formatDate(found.playedAt)}</span>
    </p>
    <Form label={records('deleteForGood')} isPrimary={false} onsubmit={remove}>
      <p>{records('removeAsAdminAdvice')}</p>
    </Form>
  </Dialog>
{/if}
