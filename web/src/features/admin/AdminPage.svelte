<script lang="ts">
  import type { Recovery } from '$generated/types/Recovery';
  import Music from '../../lib/audio/Music.svelte';
  import { t as shared } from '../../lib/i18n';
  import { me } from '../../lib/net/me.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { device } from '../../lib/storage/device.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import RecoveryCodeDialog from '../account/RecoveryCodeDialog.svelte';
  import SignIn from '../account/SignIn.svelte';
  import Page from '../shell/Page.svelte';
  import Claim from './Claim.svelte';
  import Dashboard from './Dashboard.svelte';
  import { t } from './text';

  let code: string | null = $state(null);
  const secret = $derived.by(() => {
    void route.query;
    return location.hash.slice(1);
  });

  async function onrecovery({ user, recoveryCode }: Recovery, settleIn: () => unknown) {
    device.setUser(user);
    code = recoveryCode;
    await settleIn();
  }
</script>

<Music isSilent />

{#snippet signIn()}<SignIn {onrecovery} />{/snippet}

<Page>
  {#await me.loaded then}
    {#if me.isAdmin}
      <Dashboard />
    {:else if secret}
      <div class="stack"><Claim {secret} {signIn} oncode={(fresh) => (code = fresh)} /></div>
    {:else if me.registered}
      <Notice title={t('adminsOnly')} advice={t('notAdmin', { name: me.registered.name })}>
        <a class="button primary" href="./">{shared('goHome')}</a>
        <button class="button" onclick={() => me.logOut()}>{t('logOut')}</button>
      </Notice>
    {:else}
      <div class="stack">
        <p class="soft">{t('logInAdvice')}</p>
        {@render signIn()}
      </div>
    {/if}
  {/await}
</Page>

{#if code}<RecoveryCodeDialog {code} onclose={() => (code = null)} />{/if}

<style>
  .stack {
    grid-template-columns: minmax(0, 27rem);
    place-content: start center;
  }
</style>
