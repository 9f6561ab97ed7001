<!-- Tells the challenger, in the room, what has become of the challenge. -->
<script lang="ts">
  import type { RoomConnection } from '../roomConnection.svelte';
  import { challengedSeat } from '../seats';
  import { watchOnline } from './online';
  import { t } from './text';

  const { connection }: { connection: RoomConnection } = $props();

  const online = watchOnline();

  const { room, names } = $derived(connection);
  const seat = $derived(challengedSeat(room) ?? -1);
  const isBusy = $derived(
    online.value?.bots.some(({ name, isBusy }) => isBusy && name === room.seats[seat]?.name),
  );
</script>

{#if room.challenge}
  <section class="card row">
    <p role="status">
      <strong>{t(room.challenge, { name: names[seat] ?? '' })}</strong>
      <span class="soft small">
        {t(seat < 0 ? 'ended.advice' : isBusy ? 'pending.busy' : 'pending.advice')}
      </span>
    </p>
    {#if room.challenge !== 'pending'}
      <a class="button" href="players?game={room.game}" onclick={() => connection.leave()}>
        {t('findAnother')}
      </a>
    {/if}
  </section>
{/if}

<style>
  section {
    flex-wrap: wrap;
    padding: var(--space-3) var(--space-5);
    border-color: var(--accent);
  }

  strong {
    display: block;
    color: var(--accent-text);
    font-size: var(--text-l);
    overflow-wrap: anywhere;
  }
</style>
