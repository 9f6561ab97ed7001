<!-- An event's room before its match: who is there, and who is still awaited. -->
<script lang="ts">
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { takenSeats } from './seats';
  import { t } from './text';

  const { connection, onleave }: { connection: RoomConnection; onleave: () => void } = $props();

  const { room, names } = $derived(connection);
</script>

<section class="card panel">
  <h1><bdi>{room.event?.name}</bdi></h1>
  <ul>
    {#each takenSeats(room) as number (number)}
      {const seat = $derived(room.seats[number])}
      {const isThere = $derived(Boolean(seat?.cpu || seat?.ready))}
      <li>
        <div class={{ awaited: !isThere }}>
          <Avatar
            level={seat?.cpu ?? null}
            isBot={seat?.isBot}
            seat={number}
            avatar={seat?.avatar}
          />
        </div>
        <strong><bdi><Name text={names[number]} /></bdi></strong>
        {#if isThere}<mark class="small">{t('isReady')}</mark>{:else}<span class="soft small">
            {t('event.awaited')}
          </span>{/if}
      </li>
    {/each}
  </ul>
  <p class="soft" role="status">{t('event.waiting')}</p>
  <button class="button" onclick={() => onleave()}>{t('event.back')}</button>
</section>

<style>
  section {
    width: min(100%, 30rem);
    margin: auto;
    text-align: center;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    justify-content: center;
  }

  li {
    display: grid;
    gap: var(--space-1);
    align-content: start;
    justify-items: center;
    width: 8rem;
    overflow-wrap: anywhere;
  }

  div {
    width: 5rem;
  }

  .awaited {
    opacity: 0.35;
  }
</style>
