<!-- A taken seat in the waiting room. With `onedit`, all of it is a button. -->
<script lang="ts">
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import Bubble from '../play/Bubble.svelte';
  import { teamColour } from '../play/teams';
  import type { RoomConnection } from './roomConnection.svelte';
  import { teamOf } from './seats';
  import SeatTags from './SeatTags.svelte';
  import { t } from './text';

  interface Props {
    connection: RoomConnection;
    number: number;
    isCompact: boolean;
    onedit?: () => void;
  }
  const { connection, number, isCompact, onedit }: Props = $props();

  const { room } = $derived(connection);
  const seat = $derived(room.seats[number]);
  const name = $derived(connection.names[number] ?? '');
  const team = $derived(teamOf(room, number));
  const turn = $derived(room.queue.indexOf(number));
  const notes = $derived([
    number === connection.seat && t('you'),
    number === room.chooser && t('host'),
    !(isCompact && seat?.isGuest) && connection.noteOf(number),
    turn >= 0 && (turn < 2 ? t('playsNext') : t('inQueue', { place: turn - 1 })),
  ]);
</script>

{#if seat}
  <li
    class={{ compact: isCompact, own: number === connection.seat }}
    style:border-color={team === null ? undefined : teamColour(team)}
  >
    <div class="face">
      <Avatar
        level={seat.cpu}
        isBot={seat.isBot}
        seat={number}
        avatar={seat.avatar}
        mood={seat.ready ? 'happy' : 'calm'}
      />
    </div>
    <Bubble text={connection.says(number)} />
    <div class="words">
      <bdi><Name text={name} /></bdi>
      <span class="soft small">{notes.filter(Boolean).join(' · ')}</span>
      <SeatTags {room} {number} />
      {#if seat.ready}
        <p class="small"><mark>{t('isReady')}</mark></p>
      {:else if seat.cpu === null}
        <p class="small">{connection.describeUnready(number)}</p>
      {/if}
    </div>
    {#if onedit}
      <button aria-label={t('editSeat', { name })} onclick={onedit}>
        <Icon name="settings" />
      </button>
    {/if}
  </li>
{/if}

<style>
  li {
    --tags-align: center;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
    padding: var(--space-3) var(--space-2);
    border: 3px solid transparent;
    border-radius: var(--radius-m);
    background: var(--sunken);
    text-align: center;
  }

  .own {
    background: var(--accent-wash);
  }

  .face {
    width: 4.5rem;
    margin-inline: auto;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    line-height: 1.25;
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: start end;
    padding: var(--space-2);
    border-radius: inherit;
    color: var(--ink-soft);
  }

  button:hover {
    color: var(--accent-text);
  }

  .compact {
    --tags-align: start;
    grid-template-columns: 2.2rem minmax(0, 1fr);
    align-content: center;
    align-items: center;
    padding: var(--space-1);
    text-align: left;
  }

  .compact .face {
    width: 100%;
  }

  .compact bdi {
    padding-right: 1.1rem;
  }

  .compact .small {
    font-size: 0.75rem;
  }

  .compact button {
    padding: var(--space-1);
    font-size: 0.75rem;
  }
</style>
