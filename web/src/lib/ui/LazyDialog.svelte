<!-- Shows a dialog whose code is fetched when it is first opened. -->
<script lang="ts" generics="Props extends { onclose: () => void }">
  import { t } from '../i18n';
  import Dialog from './Dialog.svelte';
  import type { Lazy } from './lazy';

  const props: { load: Lazy<Props> } & NoInfer<Props> = $props();
</script>

{#await props.load() then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Dialog title={t('loadFailed')} oncancel={props.onclose}><p>{t('loadFailedAdvice')}</p></Dialog>
{/await}
