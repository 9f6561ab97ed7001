<!-- Creates a private room and opens it, or joins the quick match queue. -->
<script lang="ts">
  import type { NewRoom } from '$generated/types/NewRoom';
  import type { RoomState } from '$generated/types/RoomState';
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { me } from '../../lib/net/me.svelte';
  import { api } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { loadOnlineModule } from '../../lib/net/module';
  import Page from '../shell/Page.svelte';
  import { navigate } from '../../lib/router/router.svelte';
  import QuickMatch from './QuickMatch.svelte';

  interface Props {
    game: string;
    /** The options of a new private room. Without them, this joins the quick match queue. */
    options?: NewRoom['options'];
    /** A match against the CPU, to play while waiting. It is given the CPU's level. */
    meanwhile?: Snippet<[() => number]>;
    /** Describes the quick match of a game that is not for two players. */
    advice?: string;
  }
  const { game, options, ...queue }: Props = $props();

  let hasLeft = false;
  onDestroy(() => (hasLeft = true));

  async function enter() {
    await Promise.all([me.ensure(), loadOnlineModule(), import('./RoomPage.svelte')]);
    if (!options) return;
    const { code } = await api<RoomState>('POST rooms', { game, options } satisfies NewRoom);
    if (!hasLeft) navigate(`room/${code}`, { replace: true });
  }
</script>

<Fetched load={() => untrack(enter)}>
  {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
  {#if !options}<QuickMatch {game} {...queue} />{/if}
</Fetched>
