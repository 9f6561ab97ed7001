<!-- The two players of a duel side by side, after their match. -->
<script lang="ts">
  import type { RoomSeat } from '$generated/types/RoomSeat';
  import type { Snippet } from 'svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import Bubble from '../play/Bubble.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import SeatTags from './SeatTags.svelte';
  import { t } from './text';

  interface Props {
    connection: RoomConnection;
    /** Their seats, from left to right. */
    pair: number[];
    score: string;
    status: Snippet<[RoomSeat]>;
  }
  const { connection, pair, score, status }: Props = $props();
  const { room } = $derived(connection);
</script>

<div class="seats">
  {#each pair as number, side (side)}
    {const seat = $derived(room.seats[number])}
    {#if side === 1}<strong class="middle">{score}</strong>{/if}
    {#if seat}
      <div class="seat">
        <div class={['face', { free: seat.hasLeft }]}>
          <Avatar
            level={seat.cpu}
            isBot={seat.isBot}
            seat={side}
            avatar={seat.avatar}
            mood={room.places[number] === 1 ? 'happy' : 'beaten'}
          />
        </div>
        <Bubble text={connection.says(number)} />
        <bdi><Name text={connection.names[number]} /></bdi>
        <span class="soft small">
          {[number === connection.seat && t('you'), connection.noteOf(number)]
            .filter(Boolean)
            .join(' · ')}
        </span>
        <SeatTags {room} {number} />
        <p class="small">
          {#if seat.hasLeft || !seat.isConnected}
            <span class="soft">{t(seat.hasLeft ? 'left' : 'away')}</span>
          {:else}
            {@render status(seat)}
          {/if}
        </p>
      </div>
    {/if}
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
    --tags-align: center;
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
