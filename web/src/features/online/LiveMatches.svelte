<!-- The lobby's rooms to join and matches to watch. Each list loads only once it has entries. -->
<script lang="ts">
  import { lobby } from './lobby.svelte';

  const { game }: { game?: string } = $props();

  const { live = [], open = [], ownRoom = null } = $derived({ ...lobby() });
  const isShown = (room: { game: string }) => !game || room.game === game;
  const matches = $derived(live.filter(isShown));
  const rooms = $derived(open.filter((room) => isShown(room) && room.code !== ownRoom));
</script>

<!-- The rest of the page works without a list that fails to load. -->
{#if rooms.length > 0}
  {#await import('./OpenRooms.svelte').catch(() => null) then list}
    {#if list}<list.default {rooms} />{/if}
  {/await}
{/if}
{#if matches.length > 0 || ownRoom}
  {#await import('./LiveList.svelte').catch(() => null) then list}
    {#if list}<list.default live={matches} {ownRoom} />{/if}
  {/await}
{/if}
