<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { me } from '../../lib/net/me.svelte';
  import { api, codeOf } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { loadOnlineModule } from '../../lib/net/module';
  import Page from '../shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { fetchOutcome, isOwnForfeit, noticeOf, type RoomEndNotice } from './roomEnd';
  import Room from './Room.svelte';
  import { roomCode } from './roomCode';
  import { loadRoomScreen, setReloadRoom } from './roomScreen';
  import { t } from './text';

  const code = roomCode(route.name) || encodeURIComponent(route.name);

  let forfeit: RoomEndNotice | undefined = $state();
  const missing: [string, string] = $derived([
    forfeit?.title ?? t('closed.noSuchRoom'),
    forfeit?.advice ?? t('closed.noSuchRoom.advice'),
  ]);

  /** Finds out whether a player who reloads after a long absence has forfeited their match. */
  async function lookForForfeit(error: unknown): Promise<never> {
    await me.loaded;
    if (codeOf(error) === 'notFound' && me.user) {
      const outcome = await fetchOutcome(code).catch(() => null);
      if (outcome && isOwnForfeit(outcome)) forfeit = noticeOf(outcome);
    }
    throw error;
  }

  let loads = $state(0);
  setReloadRoom(() => loads++);

  async function load() {
    const state = api<RoomState>(`GET rooms/${code}`).catch(lookForForfeit);
    const [room] = await Promise.all([state, loadOnlineModule()]);
    return { room, ...(await loadRoomScreen(room.game)) };
  }
</script>

{#key loads}
  <Fetched {load} {missing}>
    {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
    {#snippet children({ room, ui, OwnRoom })}
      {#if ui}<Room {room} {ui} />{:else if OwnRoom}<OwnRoom {room} />{/if}
    {/snippet}
  </Fetched>
{/key}
