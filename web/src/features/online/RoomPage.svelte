<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { me } from '../account/me.svelte';
  import { loadKit } from '../../app/games';
  import { api, codeOf } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { loadOnlineModule } from '../../lib/net/module';
  import Page from '../shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { fetchOutcome, isOwnForfeit, newsOf, type News } from './absence';
  import Room from './Room.svelte';
  import { roomCode } from './roomCode';
  import { t } from './text';

  const code = roomCode(route.name) || encodeURIComponent(route.name);

  let forfeit: News | undefined = $state();
  const missing: [string, string] = $derived([
    forfeit?.title ?? t('closed.noSuchRoom'),
    forfeit?.advice ?? t('closed.noSuchRoom.advice'),
  ]);

  /** A player who reloads after a long absence learns what became of their match. */
  async function lookForForfeit(error: unknown): Promise<never> {
    await me.loaded;
    if (codeOf(error) === 'notFound' && me.user) {
      const outcome = await fetchOutcome(code).catch(() => null);
      if (outcome && isOwnForfeit(outcome)) forfeit = newsOf(outcome);
    }
    throw error;
  }

  async function load() {
    const state = api<RoomState>(`GET rooms/${code}`).catch(lookForForfeit);
    const [room] = await Promise.all([state, loadOnlineModule()]);
    return { room, kit: await loadKit(room.game) };
  }
</script>

<Fetched {load} {missing}>
  {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
  {#snippet children({ room, kit })}
    {#if !('Viewer' in kit)}<Room {room} {kit} />{:else if kit.Room}<kit.Room {room} />{/if}
  {/snippet}
</Fetched>
