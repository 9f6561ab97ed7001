<!-- An online table: before, in and after its games. -->
<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { onDestroy, untrack } from 'svelte';
  import RoomFrame from '../../features/online/RoomFrame.svelte';
  import OnlinePlay from './OnlinePlay.svelte';
  import { Sitting } from './sitting.svelte';
  import WaitingTable from './WaitingTable.svelte';

  const { room }: { room: RoomState } = $props();

  const sitting = new Sitting(untrack(() => room));
  onDestroy(() => sitting.dispose());
</script>

<RoomFrame game="sevens" stay={sitting.stay}>
  {#snippet waiting(onleave)}<WaitingTable stay={sitting.stay} {onleave} />{/snippet}
  {#snippet playing(onleave)}<OnlinePlay {sitting} {onleave} />{/snippet}
</RoomFrame>
