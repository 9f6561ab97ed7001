<!-- A room's code, and its link to copy, to scan or to share. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import CopyField from '../../lib/net/CopyField.svelte';
  import { shareUrl } from '../../lib/net/shareUrl';
  import Unreachable from '../../lib/net/site/Unreachable.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import QrCode from './QrCode.svelte';
  import { t } from './text';

  const { code }: { code: string } = $props();
  const url = $derived(shareUrl(`room/${code}`));

  /** Closing the sheet counts as a failure, and the link can be copied in any case. */
  function share() {
    navigator.share({ text: t('invitation', { code }), url }).catch(() => undefined);
  }
</script>

<div class="invitation">
  <div class="words">
    <h2>{shared('roomCode')}</h2>
    <strong class="code">{code}</strong>
    <p class="soft small">{t('invite')}</p>
    {#if 'share' in navigator}
      <button class="button" onclick={share}><Icon name="share" />{t('share')}</button>
    {/if}
  </div>
  <QrCode text={url} label={t('qrCode')} />
</div>
<CopyField label={t('roomLink')} text={url} />
<Unreachable />

<style>
  .invitation {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(10rem, 44%);
    gap: var(--space-3);
    align-items: center;
  }

  .words {
    display: grid;
    gap: var(--space-1);
    justify-items: start;
  }

  .code {
    color: var(--accent-text);
    font-size: clamp(1.6rem, 7vw, 2.2rem);
    letter-spacing: 0.06em;
  }
</style>
