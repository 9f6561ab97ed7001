<!-- Asks for confirmation before something is lost. Enter and a gamepad's A button cancel. -->
<script lang="ts">
  import { t } from '../i18n';
  import Dialog from './Dialog.svelte';

  interface Props {
    /** The label of the button that confirms. */
    action: string;
    /** Describes what would be lost. */
    warning: string;
    onconfirm: () => void;
    onclose: () => void;
  }
  const { action, warning, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog title={t('ask.title')} oncancel={onclose} isClosable={false} ignoresStrayInput>
  <p style:text-align="center">{warning}</p>
  <button class="button primary" onclick={onclose}>{t('ask.cancel')}</button>
  <button class="button" onclick={confirm}>{action}</button>
</Dialog>
