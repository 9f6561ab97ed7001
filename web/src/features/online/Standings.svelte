<!-- The seats of the last round by their places: in the match once it is over, and else so far. -->
<script lang="ts">
  import type { RoomSeat } from '$generated/types/RoomSeat';
  import type { Snippet } from 'svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import '../../lib/ui/styles/standings.css';
  import { placeName } from '../play/party/text';
  import type { RoomConnection } from './roomConnection.svelte';
  import { t as ofScore } from './scoreboard/text';
  import SeatTags from './SeatTags.svelte';
  import { t } from './text';

  interface Props {
    connection: RoomConnection;
    /** Shown under the name of a person who is present. */
    status?: Snippet<[RoomSeat]>;
    /** Shows only the first so many, and the player's own seat. */
    limit?: number;
  }
  const { connection, status, limit = Infinity }: Props = $props();

  const { room } = $derived(connection);
  const isOver = $derived(room.phase === 'over');
  const last = $derived(room.rounds.at(-1));
  const showsRound = $derived(!isOver);
  const showsWins = $derived(room.goal > 1);
  const rows = $derived.by(() => {
    const played = (room.lineup?.seats ?? []).flatMap((number) => {
      const seat = room.seats[number];
      return seat ? { number, seat, place: room.places[number] ?? 0 } : [];
    });
    return played
      .toSorted(
        (a, b) => a.place - b.place || b.seat.wins - a.seat.wins || b.seat.points - a.seat.points,
      )
      .filter(({ number }, at) => at < limit || number === connection.seat);
  });
  const leftOut = $derived((room.lineup?.seats.length ?? 0) - rows.length);

  /** Waits a frame, since the dialog around the table opens after it is built. */
  function showRow(row: HTMLElement) {
    requestAnimationFrame(() => row.scrollIntoView({ block: 'nearest' }));
  }
</script>

<table class="standings">
  <thead class={['soft', { unseen: !showsWins }]}>
    <tr>
      {#if isOver}<th><span class="unseen">{t('column.place')}</span></th>{/if}
      <th><span class="unseen">{t('column.player')}</span></th>
      {#if showsRound}<th>{t('column.round')}</th>{/if}
      {#if showsWins}<th>{t('column.wins')}</th><th>{t('column.points')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { number, seat, place } (number)}
      {const inRound = $derived(last?.places[number])}
      {const isOwn = $derived(number === connection.seat)}
      <tr class={{ own: isOwn }} {@attach isOwn && isOver && showRow}>
        {#if isOver}<td><b class={{ first: place === 1 }}>{placeName(place)}</b></td>{/if}
        <th scope="row">
          <div class="who">
            <span class="face">
              <Avatar
                level={seat.cpu}
                isBot={seat.isBot}
                seat={number}
                avatar={seat.avatar}
                mood={(isOver ? place : inRound) === 1 ? 'happy' : 'calm'}
              />
            </span>
            <bdi><Name text={connection.names[number]} /></bdi>
            <div class="notes small">
              <SeatTags {room} {number} />
              {#if seat.hasLeft || !seat.isConnected}
                <span class="soft">{t(seat.hasLeft ? 'left' : 'away')}</span>
              {:else if connection.says(number)}
                <span class="soft">{connection.says(number)}</span>
              {:else}
                {@render status?.(seat)}
              {/if}
            </div>
          </div>
        </th>
        {#if showsRound}
          <td>
            {#if inRound}<b class={{ first: inRound === 1 }}>{placeName(inRound)}</b>{/if}
          </td>
        {/if}
        {#if showsWins}
          <td><strong>{seat.wins}</strong></td>
          <td class="soft">{seat.points}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
{#if leftOut > 0}<p class="soft small">{ofScore('others', { count: leftOut })}</p>{/if}

<style>
  p {
    text-align: center;
  }

  tbody tr > * {
    padding: 3px var(--space-1);
  }

  .who {
    display: grid;
    grid-template-columns: 2.2rem minmax(0, 1fr);
    column-gap: var(--space-2);
    align-items: center;
    line-height: 1.2;
  }

  .face {
    display: grid;
    grid-row: span 2;
  }

  bdi {
    align-self: end;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    align-self: start;
    font-size: 0.75rem;
  }
</style>
