<!-- A room's match as a spectator sees it, inside a box and without any buttons. -->
<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { untrack } from 'svelte';
  import { api } from '../../../lib/net/api';
  import { loadSeatUis } from '../../play/party/seatUi';
  import { getGame, withRules } from '../../shell/games';
  import Duel from './Duel.svelte';

  const props: { code: string; game: string } = $props();
  const { code, game: id } = untrack(() => props);

  const RETRY_MS = 1500;

  async function load() {
    const game = getGame(id);
    const screen = game.tableUi
      ? withRules(game, game.tableUi).then((ui) => ui.default.Spectator)
      : loadSeatUis().then(() => Duel);
    const [room, Spectator] = await Promise.all([api<RoomState>(`GET rooms/${code}`), screen]);
    return { room, Spectator };
  }

  let shown: Awaited<ReturnType<typeof load>> | undefined = $state.raw();

  // After a restart the room opens again under the same code, and is watched afresh.
  $effect(() => {
    if (shown) return;
    const open = () =>
      load().then(
        (loaded) => (shown ??= loaded),
        () => undefined,
      );
    void open();
    const timer = setInterval(open, RETRY_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="card" aria-hidden="true" inert>
  {#if shown}<shown.Spectator room={shown.room} onlost={() => (shown = undefined)} />{/if}
</div>

<style>
  /* A game's screen is fixed to the window, and this box takes the window's place. */
  div {
    overflow: hidden;
    border-radius: var(--radius-l);
    font-size: var(--text-m);
    font-weight: 450;
    contain: strict;
  }

  div :global(button) {
    display: none;
  }
</style>
