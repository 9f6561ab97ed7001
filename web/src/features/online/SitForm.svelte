<!-- The player's name and game, with the button that takes a seat or gets ready. -->
<script lang="ts">
  import Form from '../../lib/net/Form.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import PlayerFields from '../shell/profile/PlayerFields.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { seatGames } from './seats';
  import { t } from './text';

  const { connection }: { connection: RoomConnection } = $props();
  const { room, own } = $derived(connection);

  /** A name is sent once the typing has paused for this long. */
  const TYPING_MS = 500;
  let renaming: ReturnType<typeof setTimeout> | undefined;
  $effect(() => () => clearTimeout(renaming));

  // In a crowd there are teams to pick and friends to wait for, so sitting down begins nothing.
  const isReadyAtOnce = $derived(
    room.phase !== 'waiting' || room.options.table || room.seats.length === 2,
  );

  function sendName() {
    clearTimeout(renaming);
    // If this fails, getting ready sends the name again, and shows why it cannot.
    if (own) renaming = setTimeout(() => connection.sit().catch(() => undefined), TYPING_MS);
  }

  function submit() {
    clearTimeout(renaming);
    return own || isReadyAtOnce ? connection.ready('reset') : connection.sit();
  }
</script>

<Form label={t(own ? 'ready' : 'sitDown')} onsubmit={submit}>
  <PlayerFields onchange={sendName} />
  {#if !room.options.table}
    <Choice
      label={t('ownGame')}
      options={seatGames()}
      bind:value={() => connection.game, (game) => connection.pickGame(game)}
    />
  {/if}
</Form>
