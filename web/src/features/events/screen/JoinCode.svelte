<!-- The QR code and the address by which a room joins. -->
<script lang="ts">
  import { isUnreachable, shareUrl } from '../../../lib/net/shareUrl';
  import Unreachable from '../../../lib/net/site/Unreachable.svelte';
  import QrCode from '../../online/QrCode.svelte';

  import type { LiveEvent } from '../event.svelte';
  import { t } from '../text';

  const { event, isSmall = false }: { event: LiveEvent; isSmall?: boolean } = $props();

  const url = $derived(shareUrl(`e/${event.head.code}`));
</script>

{#if isSmall}
  <div class="small-code"><QrCode text={url} label={t('scanToJoin')} /></div>
{:else}
  <div class="join">
    <h2>{t(event.head.isLocked ? 'isLocked' : 'scanToJoin')}</h2>
    {#if !event.head.isLocked}
      <div class="code"><QrCode text={url} label={t('scanToJoin')} /></div>
      {#if isUnreachable()}
        <Unreachable />
      {:else}
        <p>{url.replace(/^http:\/\//, '')}</p>
      {/if}
    {/if}
  </div>
{/if}

<style>
  .small-code {
    flex: none;
    width: 4em;
  }

  .join {
    display: grid;
    gap: 0.4em;
    align-content: center;
    justify-items: center;
    text-align: center;
  }

  h2 {
    font-size: 1.4em;
  }

  .code {
    width: 15.5em;
  }

  p {
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .join :global(.warning) {
    font-size: 0.6em;
  }
</style>
