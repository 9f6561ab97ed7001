<!-- Says why the player's match has ended. It outlives the room's page, and fetches nothing. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import type { RoomEndNotice } from './roomEnd';
  import { t } from './text';

  const { notice, onclose }: { notice: RoomEndNotice; onclose: () => void } = $props();
</script>

<Dialog title={notice.title} oncancel={onclose} ignoresStrayInput>
  <div class="stack">
    <p>{notice.advice}</p>
    <button class="button primary" onclick={onclose}>{t('understood')}</button>
    {#if notice.record}
      <a class="button" href="r/{notice.record}" onclick={() => setTimeout(onclose)}>
        {shared('replay')}
      </a>
    {/if}
  </div>
</Dialog>
