<!-- Asks before something is lost. The answer that Enter and a gamepad's A give is no. -->
<script lang="ts">
  import { t } from '../i18n';
  import Dialog from './Dialog.svelte';

  interface Props {
    /** The name of the button that led here, and of the one that says yes. */
    action: string;
    /** What would be lost. */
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

<Dialog title={t('ask.title')} oncancel={onclose} isClosable={false} isWary>
  <p style:text-align="center">{warning}</p>
  <button class="button primary" onclick={onclose}>{t('ask.cancel')}</button>
  <button class="button" onclick={confirm}>{action}</button>
</Dialog>
