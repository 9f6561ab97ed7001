<!-- A room's or an event's code, and its link to copy, to scan or to share. -->
<script lang="ts">
  import CopyField from '../../lib/net/CopyField.svelte';
  import { shareUrl } from '../../lib/net/shareUrl';
  import Unreachable from '../../lib/net/site/Unreachable.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import QrCode from './QrCode.svelte';
  import { t } from './text';

  interface Props {
    title: string;
    code: string;
    advice: string;
    /** The page's path within the site. */
    path: string;
    /** The text that is shared with the link. */
    message: string;
  }
  const { title, code, advice, path, message }: Props = $props();
  const url = $derived(shareUrl(path));

  /** Closing the sheet counts as a failure, and the link can be copied in any case. */
  function share() {
    navigator.share({ text: message, url }).catch(() => undefined);
  }
</script>

<div class="invitation">
  <div class="words">
    <h2>{title}</h2>
    <strong class="code" style:--letters={code.length}>{code}</strong>
    <p class="soft small">{advice}</p>
    {#if 'share' in navigator}
      <button class="button" onclick={share}><Icon name="share" />{t('share')}</button>
    {/if}
  </div>
  <QrCode text={url} label={t('qrCode')} />
</div>
<CopyField label={t('link')} text={url} />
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
    font-size: clamp(1.3rem, 42vw / var(--letters), 13.2rem / var(--letters));
    letter-spacing: 0.06em;
  }
</style>
