<!-- The room of an online table. -->
<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { onDestroy, untrack } from 'svelte';
  import RoomFrame from '../../features/online/RoomFrame.svelte';
  import OnlinePlay from './OnlinePlay.svelte';
  import { TurnSession } from './turnSession.svelte';
  import WaitingTable from './WaitingTable.svelte';

  const { room }: { room: RoomState } = $props();

  const session = new TurnSession(untrack(() => room));
  onDestroy(() => session.dispose());
</script>

<RoomFrame game="sevens" connection={session.connection}>
  {#snippet waiting(onleave)}<WaitingTable connection={session.connection} {onleave} />{/snippet}
  {#snippet playing(onleave)}<OnlinePlay {session} {onleave} />{/snippet}
</RoomFrame>
