<!-- Why the player is back at the menu. It outlives the room's page, and needs nothing fetched. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { t } from './text';

  const { kind, onclose }: { kind: 'restarting' | 'gone'; onclose: () => void } = $props();
</script>

<Dialog title={t(`closed.${kind}`)} oncancel={onclose} isWary>
  <div class="stack">
    <p>{t(`closed.${kind}.advice`)}</p>
    <button class="button primary" onclick={onclose}>{t('understood')}</button>
  </div>
</Dialog>
