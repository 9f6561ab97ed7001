<!-- The page of the one-time link that makes the first admin. -->
<script lang="ts">
  import type { Claimed } from '$generated/types/Claimed';
  import type { Snippet } from 'svelte';
  import { api, codeOf } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import { me } from '../../lib/net/me.svelte';
  import { navigate } from '../../lib/router/router.svelte';
  import { device } from '../../lib/storage/device.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Field from '../account/Field.svelte';
  import { t as account } from '../account/text';
  import { t } from './text';

  interface Props {
    secret: string;
    /** The form for someone who has an account already. */
    signIn: Snippet;
    /** Receives a new account's recovery code. */
    oncode: (code: string | null) => void;
  }
  const { secret, signIn, oncode }: Props = $props();

  let hasAccount = $state(false);
  let isSpent = $state(false);

  async function claim(field: (name: string) => string) {
    const register = me.registered ? null : { name: field('name'), password: field('password') };
    await me.finishLogOut();
    try {
      const { user, recoveryCode } = await api<Claimed>('POST admin/claim', { secret, register });
      oncode(recoveryCode);
      device.setUser(user);
    } catch (error) {
      isSpent = codeOf(error) === 'notFound';
      throw error;
    }
    await me.refresh();
    navigate('admin?tab=site', { replace: true });
  }
</script>

{#if isSpent}
  <Notice title={t('linkSpent')} advice={t('linkSpent.advice')}>
    <a class="button primary" href="admin">{account('logIn')}</a>
  </Notice>
{:else if hasAccount && !me.registered}
  {@render signIn()}
{:else}
  <section class="card panel">
    <h1>{t('claim')}</h1>
    <p class="soft">
      {me.registered ? t('claim.as', { name: me.registered.name }) : t('claim.advice')}
    </p>
    <Form label={t('claim.submit')} onsubmit={claim}>
      {#if !me.registered}
        <Field label={account('accountName')} name="name" autocomplete="username" />
        <Field
          label={account('password')}
          advice={account('passwordAdvice')}
          name="password"
          type="password"
          autocomplete="new-password"
        />
      {/if}
    </Form>
    {#if !me.registered}
      <button class="link" onclick={() => (hasAccount = true)}>{t('claim.hasAccount')}</button>
    {/if}
  </section>
{/if}
