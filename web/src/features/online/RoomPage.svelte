<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { me } from '../../lib/net/me.svelte';
  import { api, codeOf } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { loadOnlineModule } from '../../lib/net/module';
  import Page from '../shell/Page.svelte';
  import { navigate, route } from '../../lib/router/router.svelte';
  import ClosedRoom from './ClosedRoom.svelte';
  import { fetchOutcome, noticeOf } from './roomEnd';
  import Room from './Room.svelte';
  import { roomCode } from './roomCode';
  import { loadRoomScreen, setReloadRoom } from './roomScreen';
  import { t } from './text';

  const code = roomCode(route.name) || encodeURIComponent(route.name);

  /** A player who comes back after the room has closed is shown how their match ended. */
  async function loadEnd(error: unknown) {
    const event = route.query.get('event');
    if (event) navigate(`e/${encodeURIComponent(event)}`, { replace: true });
    await me.loaded;
    const mayHavePlayed = codeOf(error) === 'notFound' && me.user;
    const outcome = mayHavePlayed && (await fetchOutcome(code).catch(() => null));
    if (!outcome) throw error;
    return { notice: noticeOf(outcome) };
  }

  let loads = $state(0);
  setReloadRoom(() => loads++);

  async function load() {
    const state = api<RoomState>(`GET rooms/${code}`).catch(loadEnd);
    const [room] = await Promise.all([state, loadOnlineModule()]);
    return 'notice' in room ? room : { room, ...(await loadRoomScreen(room.game)) };
  }
</script>

{#key loads}
  <Fetched {load} missing={[t('closed.noSuchRoom'), t('closed.noSuchRoom.advice')]}>
    {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
    {#snippet children(loaded)}
      {#if 'notice' in loaded}
        <ClosedRoom notice={loaded.notice} />
      {:else}
        {const { room, ui, OwnRoom } = $derived(loaded)}
        {#if ui}<Room {room} {ui} />{:else if OwnRoom}<OwnRoom {room} />{/if}
      {/if}
    {/snippet}
  </Fetched>
{/key}
