<!-- Says why the player's match has ended. It outlives the room's page, and fetches nothing. -->
<script lang="ts">
  import Dialog from '../../lib/ui/Dialog.svelte';
  import type { RoomEndNotice } from './roomEnd';
  import RoomEndDetails from './RoomEndDetails.svelte';
  import { t } from './text';

  const { notice, onclose }: { notice: RoomEndNotice; onclose: () => void } = $props();
</script>

<Dialog title={notice.title} oncancel={onclose} ignoresStrayInput>
  <RoomEndDetails {notice} onleave={() => setTimeout(onclose)}>
    <button class="button primary" onclick={onclose}>{t('understood')}</button>
  </RoomEndDetails>
</Dialog>
