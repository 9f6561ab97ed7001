<script lang="ts">
  import type { Recovery } from '$generated/types/Recovery';
  import CopyField from '../../lib/net/CopyField.svelte';
  import Page from '../shell/Page.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import SignIn from './SignIn.svelte';
  import AccountSettings from './AccountSettings.svelte';
  import { me } from '../../lib/net/me.svelte';
  import { device } from '../../lib/storage/device.svelte';
  import { t } from './text';
  import GuestOffer from './things/GuestOffer.svelte';
  import ThingsPanel from './things/ThingsPanel.svelte';

  let code: string | undefined = $state();
  let isSettlingIn = $state(false);

  async function onrecovery({ user, recoveryCode }: Recovery, settleIn?: () => unknown) {
    device.setUser(user);
    code = recoveryCode;
    isSettlingIn = true;
    try {
      await settleIn?.();
    } finally {
      isSettlingIn = false;
    }
  }
</script>

<Page>
  <div class="stack">
    {#await me.loaded then}
      {#key device.space}
        {#if !me.registered}<SignIn {onrecovery} />{:else if !isSettlingIn}<GuestOffer />{/if}
        {#if me.user}<AccountSettings user={me.user} {onrecovery} />{/if}
        <ThingsPanel />
      {/key}
    {/await}
  </div>
</Page>

{#if code}
  <Dialog title={t('recoveryCode')} isClosable={false} oncancel={() => undefined}>
    <!-- This takes the focus, so that an extra Enter does not dismiss the code. -->
    <div class="stack" tabindex="-1" data-read-first>
      <p>{t('keepCode')}</p>
      <p class="code">{code}</p>
    </div>
    <CopyField label={t('recoveryCode')} text={code} />
    <!-- Leaving the page now would leave the guest's things behind. -->
    <button class="button primary" disabled={isSettlingIn} onclick={() => (code = undefined)}>
      {t('keptCode')}
    </button>
  </Dialog>
{/if}

<style>
  [data-read-first] {
    outline: none;
  }

  .stack {
    grid-template-columns: minmax(0, 27rem);
    gap: var(--space-5);
    place-content: start center;
  }

  .code {
    font-size: clamp(1.1rem, 5vw, 1.5rem);
    font-weight: 600;
    text-align: center;
  }
</style>
