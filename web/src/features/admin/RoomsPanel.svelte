<!-- The rooms in which people sit. Any other can be closed by its code. -->
<script lang="ts">
  import type { ManagedUsers } from '$generated/types/ManagedUsers';
  import { t as shared } from '../../lib/i18n';
  import { codeOf } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import { explain } from '../../lib/net/text';
  import Confirm from '../../lib/ui/Confirm.svelte';
  import Empty from '../../lib/ui/Empty.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import Field from '../account/Field.svelte';
  import { roomCode } from '../online/roomCode';
  import { playerName } from '../play/names';
  import Entry from './Entry.svelte';
  import { act, Polled } from '../../lib/net/polled.svelte';
  import { t } from './text';

  const online = new Polled<ManagedUsers>(() => 'admin/users?online=true');
  let asked: string | undefined = $state();
  /** The list lags behind by a moment, so a closed room is taken out of it here. */
  let closed: string[] = $state([]);
  let outcome = $state('');

  const users = $derived(online.value?.users ?? []);
  const codes = $derived(
    [...new Set(users.flatMap(({ room }) => room ?? []))]
      .filter((code) => !closed.includes(code))
      .sort(),
  );

  async function close(code: string) {
    try {
      await act(`DELETE admin/rooms/${encodeURIComponent(code)}`);
      closed.push(code);
      outcome = t('roomClosed', { code });
    } catch (error) {
      outcome = codeOf(error) === 'notFound' ? t('noRoom', { code }) : explain(error);
    }
  }
</script>

<section class="card panel">
  <h2>{t('rooms')}</h2>
  {#if outcome}<p class="warning" role="status">{outcome}</p>{/if}
  {#if online.value && codes.length === 0}<Empty>{t('noRooms')}</Empty>{/if}
  {#each codes as code (code)}
    <Entry title={code}>
      {#snippet details()}
        {#each users.filter(({ room }) => room === code) as user, at (user.id)}
          {at > 0 ? ', ' : ''}<bdi><Name text={playerName(user)} /></bdi>
        {/each}
      {/snippet}
      <a class="button" href="room/{code}">{t('watch')}</a>
      <button class="button" onclick={() => (asked = code)}>{t('closeRoom')}</button>
    </Entry>
  {/each}
  <Form
    label={t('closeByCode')}
    isPrimary={false}
    onsubmit={async (field) => (asked = roomCode(field('code')) || field('code'))}
  >
    <Field label={shared('roomCode')} name="code" autocomplete="off" autocapitalize="characters" />
  </Form>
</section>

{#if asked}
  {const code = $derived(asked)}
  <Confirm
    action={t('closeRoom')}
    warning={t('closeRoom.advice', { code })}
    onconfirm={() => close(code)}
    onclose={() => (asked = undefined)}
  />
{/if}
