<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { loadKit } from '../games';
  import { api } from '../net/api';
  import Fetched from '../net/Fetched.svelte';
  import { loadOnlineModule } from '../net/module';
  import Page from '../shell/Page.svelte';
  import { route } from '../shell/router.svelte';
  import Room from './Room.svelte';
  import { t } from './text';

  const code = encodeURIComponent(route.name);

  async function load() {
    const [room] = await Promise.all([api<RoomState>(`GET rooms/${code}`), loadOnlineModule()]);
    return { room, kit: await loadKit(room.game) };
  }
</script>

<Fetched {load} missing={[t('closed.noSuchRoom'), t('closed.noSuchRoom.advice')]}>
  {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
  {#snippet children({ room, kit })}
    {#if !('Viewer' in kit)}<Room {room} {kit} />{:else if kit.Room}<kit.Room {room} />{/if}
  {/snippet}
</Fetched>
