<!-- The account's settings. A guest can only export and delete their data. -->
<script lang="ts">
  import type { Recovery } from '$generated/types/Recovery';
  import type { User } from '$generated/types/User';
  import { api, apiText } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import { outbox } from '../../lib/net/outbox/outbox.svelte';
  import { device } from '../../lib/storage/device.svelte';
  import { saveFile } from '../../lib/ui/saveFile';
  import Confirm from '../../lib/ui/Confirm.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Field from './Field.svelte';
  import { me, profileHref } from '../../lib/net/me.svelte';
  import { t } from './text';
  import { clearSpace, findUnsent } from './things/spaces';

  const { user, onrecovery }: { user: User; onrecovery: (recovery: Recovery) => void } = $props();

  const EXPORT_TIMEOUT_MS = 600_000;

  let isUnsent = $state(false);
  let task: 'changePassword' | 'newCode' | 'delete' | undefined = $state();
  let hasNewPassword = $state(false);

  async function perform(field: (name: string) => string) {
    const password = field('password');
    if (task === 'changePassword') {
      await api('POST me/password', { password, newPassword: field('new') });
      hasNewPassword = true;
    } else if (task === 'newCode') {
      onrecovery(await api('POST me/recovery-code', { password }));
    } else {
      const { space } = device;
      await api('DELETE me', { password }, { user: user.id });
      device.setUser(null);
      await clearSpace(space);
    }
    task = undefined;
  }

  async function logOut() {
    await outbox.flushBriefly();
    if ((await findUnsent(device.space)) !== 'nothing') isUnsent = true;
    else await me.logOut();
  }

  async function exportData() {
    const options = { user: user.id, timeoutMs: EXPORT_TIMEOUT_MS };
    await outbox.flushBriefly();
    saveFile(new Blob([await apiText('GET me/export', undefined, options)]), 'asobiba-data.json');
  }
</script>

<section class="card panel">
  {#if user.isGuest}
    <h2>{t('guestData')}</h2>
  {:else}
    <h1><bdi>{user.name}</bdi></h1>
    <a class="button primary" href={profileHref(user.name)}><Icon name="person" />{t('profile')}</a>
  {/if}
  <a class="button" href="records?show=mine"><Icon name="records" />{t('myRecords')}</a>
  <Form label={t('export')} icon="download" isPrimary={false} onsubmit={exportData} />
  {#if !user.isGuest}
    <button class="button" onclick={() => (task = 'changePassword')}>{t('changePassword')}</button>
    {#if hasNewPassword}<p class="soft small" role="status">{t('passwordChanged')}</p>{/if}
    <button class="button" onclick={() => (task = 'newCode')}>{t('newCode')}</button>
    <Form label={t('logOut')} isPrimary={false} onsubmit={logOut} />
  {/if}
  <button class="link" onclick={() => (task = 'delete')}>{t('delete')}</button>
</section>

{#if isUnsent}
  <Confirm
    action={t('logOut')}
    warning={t('unsentWarning')}
    onconfirm={() => me.logOut()}
    onclose={() => (isUnsent = false)}
  />
{/if}

{#if task}
  <Dialog title={t(task)} oncancel={() => (task = undefined)}>
    {#if task !== 'changePassword'}<p>{t(`${task}Advice`)}</p>{/if}
    <Form label={t(task === 'delete' ? 'deleteForGood' : task)} onsubmit={perform}>
      {#if !user.isGuest}
        <input hidden autocomplete="username" value={user.name} />
        <Field
          label={t('currentPassword')}
          name="password"
          type="password"
          autocomplete="current-password"
        />
      {/if}
      {#if task === 'changePassword'}
        <Field
          label={t('newPassword')}
          advice={t('passwordAdvice')}
          name="new"
          type="password"
          autocomplete="new-password"
        />
      {/if}
    </Form>
  </Dialog>
{/if}
