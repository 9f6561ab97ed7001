<!-- The forms to log in, to register, and to reset a password with a recovery code. -->
<script lang="ts">
  import type { Recovery } from '$generated/types/Recovery';
  import type { User } from '$generated/types/User';
  import { t as shared } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import GivenName from '../../lib/net/site/GivenName.svelte';
  import { t as net } from '../../lib/net/text';
  import { watch } from '../../lib/net/outbox/watch.svelte';
  import { device } from '../../lib/storage/device.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { settings } from '../../lib/storage/settings';
  import Choice from '../../lib/ui/Choice.svelte';
  import Field from './Field.svelte';
  import { me } from '../../lib/net/me.svelte';
  import { t } from './text';
  import { declineGuestThings, guestThings, takeGuestThings } from './things/guest';

  interface Props {
    /** `settleIn` is to be run once the player is logged in. */
    onrecovery: (recovery: Recovery, settleIn: () => unknown) => void;
  }
  const { onrecovery }: Props = $props();

  type Fields = (name: string) => string;

  let form: 'logIn' | 'register' | 'forgot' = $state('logIn');

  const things = watch(guestThings);
  let generatedName = $state(settings.name);
  let keepsThings = $state(true);

  async function submit<Answer>(request: string, body: object): Promise<Answer> {
    await me.finishLogOut();
    const answer = await api<Answer>(request, body);
    me.wasLoggedOut = false;
    return answer;
  }

  async function logIn(field: Fields) {
    const credentials = { name: field('name'), password: field('password') };
    device.setUser(await submit<User>('POST session', credentials));
    await me.refresh();
  }

  async function register(field: Fields) {
    const credentials = { name: field('name'), password: field('password') };
    const recovery = await submit<Recovery>('POST users', {
      ...credentials,
      startsAfresh: !keepsThings,
    });
    onrecovery(recovery, keepsThings ? takeGuestThings : declineGuestThings);
  }

  async function recover(field: Fields) {
    const reset = { recoveryCode: field('code'), newPassword: field('password') };
    onrecovery(await submit('POST recovery', { name: field('name'), ...reset }), () =>
      me.refresh(),
    );
  }
</script>

{#snippet name(value: string)}
  <Field label={t('accountName')} name="name" autocomplete="username" {value} />
{/snippet}

{#snippet newPassword(label: string)}
  <Field
    {label}
    advice={t('passwordAdvice')}
    name="password"
    type="password"
    autocomplete="new-password"
  />
{/snippet}

<section class="card panel">
  <h1>{t(form)}</h1>
  {#if me.wasLoggedOut}<p class="warning" role="status">{t('wasLoggedOut')}</p>{/if}
  <Choice
    label={shared('account')}
    isStacked
    isUnlabelled
    options={[
      ['logIn', t('logIn')],
      ['register', t('register')],
    ]}
    bind:value={form}
  />
  {#if form === 'logIn'}
    <Form label={t('logIn')} onsubmit={logIn}>
      {@render name('')}
      <Field
        label={t('password')}
        name="password"
        type="password"
        autocomplete="current-password"
      />
    </Form>
    <button class="link" onclick={() => (form = 'forgot')}>{t('forgot')}</button>
  {:else if form === 'forgot'}
    <p class="soft">{t('forgotAdvice')}</p>
    <Form label={t('setPassword')} onsubmit={recover}>
      {@render name('')}
      <Field label={t('recoveryCode')} name="code" autocomplete="off" />
      {@render newPassword(t('newPassword'))}
    </Form>
  {:else if me.canRegister}
    <p class="soft">{t('why')}</p>
    <Form label={t('createAccount')} onsubmit={register}>
      {#if me.site.hasGeneratedNames}<GivenName
          label={t('accountName')}
          bind:value={generatedName}
        />
        <input
          hidden
          name="name"
          autocomplete="username"
          value={generatedName}
        />{:else}{@render name(settings.name)}{/if}
      {@render newPassword(t('password'))}
      {#if things.current || me.user}<Switch
          label={t('keepGuestThings')}
          bind:checked={keepsThings}
        />{/if}
    </Form>
  {:else}
    <p>{net(me.needsInvitation ? 'notInvited' : 'registrationClosed')}</p>
  {/if}
</section>

<style>
  section {
    gap: var(--space-4);
  }
</style>
