<!-- Lets the host change the room's game. -->
<script lang="ts">
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { allGames } from '../shell/games';
  import type { RoomConnection } from './roomConnection.svelte';
  import { t } from './text';

  const { connection }: { connection: RoomConnection } = $props();

  let isOpen = $state(false);
  const others = $derived(
    allGames().filter(({ id, isSolo }) => !isSolo && id !== connection.room.game),
  );

  function change(game: string) {
    isOpen = false;
    connection.send({ type: 'changeGame', game });
  }
</script>

<button class="button" onclick={() => (isOpen = true)}>{t('changeGame')}</button>

{#if isOpen}
  <Dialog title={t('changeGame')} oncancel={() => (isOpen = false)}>
    <p class="soft">{t('changeGame.about')}</p>
    {#each others as game (game.id)}
      <button class="button" onclick={() => change(game.id)}>{game.title()}</button>
    {/each}
  </Dialog>
{/if}
