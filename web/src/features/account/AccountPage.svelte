<script lang="ts">
  import type { Recovery } from '$generated/types/Recovery';
  import Page from '../shell/Page.svelte';
  import BlockList from './BlockList.svelte';
  import OwnBots from './bots/OwnBots.svelte';
  import RecoveryCodeDialog from './RecoveryCodeDialog.svelte';
  import SignIn from './SignIn.svelte';
  import AccountSettings from './AccountSettings.svelte';
  import { me } from '../../lib/net/me.svelte';
  import { navigate, route } from '../../lib/router/router.svelte';
  import { device } from '../../lib/storage/device.svelte';
  import GuestOffer from './things/GuestOffer.svelte';
  import ThingsPanel from './things/ThingsPanel.svelte';

  let code: string | undefined = $state();
  let isSettlingIn = $state(false);

  // Someone who came to run an event goes back there, once nothing here needs their answer.
  $effect(() => {
    const isDone = me.registered && !code && !isSettlingIn;
    if (isDone && route.query.get('next') === 'events') navigate('events', { replace: true });
  });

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
        {#if me.user}<AccountSettings user={me.user} {onrecovery} /><BlockList />{/if}
        {#if me.registered}<OwnBots />{/if}
        <ThingsPanel />
      {/key}
    {/await}
  </div>
</Page>

{#if code}
  <!-- Leaving the page too soon would leave the guest's things behind. -->
  <RecoveryCodeDialog {code} isBusy={isSettlingIn} onclose={() => (code = undefined)} />
{/if}

<style>
  .stack {
    grid-template-columns: minmax(0, 27rem);
    gap: var(--space-5);
    place-content: start center;
  }
</style>
