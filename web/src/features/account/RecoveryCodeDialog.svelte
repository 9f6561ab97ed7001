<!-- Shows a new recovery code, which the server never shows again. -->
<script lang="ts">
  import CopyField from '../../lib/net/CopyField.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { t } from './text';

  interface Props {
    code: string;
    /** It cannot be closed meanwhile. */
    isBusy?: boolean;
    onclose: () => void;
  }
  const { code, isBusy = false, onclose }: Props = $props();
</script>

<Dialog title={t('recoveryCode')} isClosable={false} oncancel={() => undefined}>
  <!-- This takes the focus, so that an extra Enter does not dismiss the code. -->
  <div class="stack" tabindex="-1" data-read-first>
    <p>{t('keepCode')}</p>
    <p class="code">{code}</p>
  </div>
  <CopyField label={t('recoveryCode')} text={code} />
  <button class="button primary" disabled={isBusy} onclick={onclose}>{t('keptCode')}</button>
</Dialog>

<style>
  .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
    outline: none;
  }

  .code {
    font-size: clamp(1.1rem, 5vw, 1.5rem);
    font-weight: 600;
    text-align: center;
  }
</style>
