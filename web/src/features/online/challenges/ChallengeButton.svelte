<!-- Challenges a player or a bot, and opens the room. If there are several games, it asks which. -->
<script lang="ts">
  import type { NewChallenge } from '$generated/types/NewChallenge';
  import type { RoomState } from '$generated/types/RoomState';
  import { onDestroy } from 'svelte';
  import { api } from '../../../lib/net/api';
  import Form from '../../../lib/net/Form.svelte';
  import { me } from '../../../lib/net/me.svelte';
  import { navigate } from '../../../lib/router/router.svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import { playerName, type Player } from '../../play/names';
  import type { Game } from '../../shell/games';
  import { t } from './text';

  const { player, games }: { player: Player; games: Game[] } = $props();

  /** As in quick match. The challenger can change it in the room. */
  const FIRST_TO = 2;

  let isChoosing = $state(false);
  let hasLeft = false;
  onDestroy(() => (hasLeft = true));

  async function challenge({ id, ui }: Game) {
    const body: NewChallenge = {
      name: player.name,
      game: id,
      options: { rules: {}, firstTo: ui ? FIRST_TO : 1, isListed: false },
    };
    await me.ensure();
    const { code } = await api<RoomState>('POST challenges', body);
    if (!hasLeft) navigate(`room/${code}`);
  }

  async function begin() {
    const [first, second] = games;
    if (second) isChoosing = true;
    else if (first) await challenge(first);
  }
</script>

<Form label={t('challenge')} icon="pad" isPrimary={false} onsubmit={begin} />

{#if isChoosing}
  <Dialog
    title={t('challengeTo', { name: playerName(player) })}
    oncancel={() => (isChoosing = false)}
  >
    {#each games as game (game.id)}
      <Form label={game.title()} isPrimary={false} onsubmit={() => challenge(game)} />
    {/each}
  </Dialog>
{/if}
