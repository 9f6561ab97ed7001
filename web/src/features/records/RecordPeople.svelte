<!-- The button that reports or blocks those on a stored record. With it an admin removes the record. -->
<script lang="ts">
  import type { RecordEntry } from '$generated/types/RecordEntry';
  import { api } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import { me } from '../../lib/net/me.svelte';
  import { navigate } from '../../lib/router/router.svelte';
  import PeopleButton from '../online/people/PeopleButton.svelte';
  import type { Person } from '../online/people/person';
  import { playerNames } from '../play/names';
  import { t } from './text';

  const { entry }: { entry: RecordEntry } = $props();

  let isAsking = $state(false);

  const names = $derived(playerNames(entry.seats));
  const people = $derived(
    entry.seats.flatMap(({ cpu, isOwn }, seat): Person[] =>
      cpu === null && !isOwn && !entry.isOwn && entry.source !== 'imported'
        ? [{ player: { type: 'record', id: entry.id, seat }, name: names[seat] ?? '' }]
        : [],
    ),
  );

  async function remove() {
    await api(`DELETE admin/records/${entry.id}`);
    navigate('records');
  }
</script>

{#snippet removal()}
  {#if isAsking}
    <Form label={t('deleteForGood')} isPrimary={false} onsubmit={remove}>
      <p class="warning" role="alert">{t('removeAsAdminAdvice')}</p>
    </Form>
  {:else}
    <button class="link" onclick={() => (isAsking = true)}>{t('removeAsAdmin')}</button>
  {/if}
{/snippet}

<PeopleButton {people} isLabelled extra={me.isAdmin ? removal : undefined} />
