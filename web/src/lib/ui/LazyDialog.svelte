<!-- Shows a dialog whose code is fetched when it is first opened. -->
<script lang="ts">
  import { t } from '../i18n';
  import Dialog from './Dialog.svelte';
  import type { Lazy } from './lazy';

  const { load, onclose }: { load: Lazy<{ onclose: () => void }>; onclose: () => void } = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded {onclose} />
{:catch}
  <Dialog title={t('loadFailed')} oncancel={onclose}><p>{t('loadFailedAdvice')}</p></Dialog>
{/await}
