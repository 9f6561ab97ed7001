<!-- Says why the room has turned the player's last request down. -->
<script lang="ts">
  import type { RoomConnection } from './roomConnection.svelte';
  import { t } from './text';

  const { connection }: { connection: RoomConnection } = $props();
</script>

{#key connection.refusal}
  {#if connection.refusal}
    <p class="warning" role="alert" {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
      {t(`refused.${connection.refusal.reason}`)}
    </p>
  {/if}
{/key}
