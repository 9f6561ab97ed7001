<!-- Shows the two players side by side, before and after a match. -->
<script lang="ts">
  import type { RoomSeat } from '$generated/types/RoomSeat';
  import type { Snippet } from 'svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Bubble from '../play/Bubble.svelte';
  import { t } from './text';
  import type { RealtimeSession } from './realtimeSession.svelte';

  interface Props {
    session: RealtimeSession;
    /** The text between the two players. */
    middle: string;
    /** The winner's index, counted from the left. */
    winner?: number;
    status: Snippet<[RoomSeat]>;
  }
  const { session, middle, winner, status }: Props = $props();
</script>

<div class="seats">
  {#each session.order as number, place (place)}
    {const seat = $derived(session.connection.room.seats[number])}
    {const label = $derived(session.seats[place])}
    {#if place === 1}<strong class="middle">{middle}</strong>{/if}
    <div class="seat">
      <div class={['face', { free: !seat || seat.hasLeft }]}>
        <Avatar
          level={null}
          seat={place}
          mood={winner === undefined ? 'calm' : winner === place ? 'happy' : 'beaten'}
        />
      </div>
      <Bubble text={label?.says} />
      {#if seat}
        <bdi>{label?.name}</bdi>
        <span class="soft small">
          {[label?.isOwn && t('you'), label?.note].filter(Boolean).join(' · ')}
        </span>
        <p class="small">
          {#if seat.hasLeft || !seat.isConnected}
            <span class="soft">{t(seat.hasLeft ? 'left' : 'away')}</span>
          {:else}
            {@render status(seat)}
          {/if}
        </p>
      {:else}
        <span class="soft">{t('freeSeat')}</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: var(--space-2);
    text-align: center;
  }

  .seat {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  .face {
    width: min(5.5rem, 11dvh);
    margin: 0 auto var(--space-1);
  }

  .free {
    filter: contrast(0);
    opacity: 0.3;
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .middle {
    padding-top: var(--space-5);
    color: var(--accent-text);
    font-size: 2rem;
    white-space: nowrap;
  }
</style>
