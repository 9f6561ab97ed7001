<!-- The seats of a real-time room before its match, with the host's tools for filling them. -->
<script lang="ts">
  import type { ClientMessage } from '$generated/types/ClientMessage';
  import Icon from '../../lib/ui/Icon.svelte';
  import CpuLevel from './CpuLevel.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import SeatDialog from './SeatDialog.svelte';
  import { takenSeats } from './seats';
  import SeatTile from './SeatTile.svelte';
  import { t } from './text';

  const { connection }: { connection: RoomConnection } = $props();

  const MAX_LARGE_SEATS = 4;
  /** The server closes a socket that keeps sending messages faster than one in this time. */
  const MESSAGE_MS = 100;

  let edited: number | undefined = $state();
  let level = $state(3);
  let isResting = $state(false);

  const { room, isHost } = $derived(connection);
  const taken = $derived(room.options.winnerStays ? room.queue : takenSeats(room));
  const free = $derived(room.seats.length - taken.length);
  const isCompact = $derived(room.seats.length > MAX_LARGE_SEATS);
  const hasTeams = $derived(room.seats.length > 2 && !room.options.winnerStays);
  const isInTeams = $derived(room.seats.some((seat) => seat && seat.team !== null));
  const mayEdit = (number: number) =>
    taken.includes(number) && (isHost || (hasTeams && number === connection.seat));

  $effect(() => {
    if (edited !== undefined && !mayEdit(edited)) edited = undefined;
  });

  function sendAll(messages: ClientMessage[]) {
    if (isResting) return;
    for (const message of messages) connection.send(message);
    isResting = messages.length > MAX_LARGE_SEATS;
    if (isResting) setTimeout(() => (isResting = false), messages.length * MESSAGE_MS);
  }

  function addCpus(length: number) {
    sendAll(Array.from({ length }, () => ({ type: 'setCpu', level })));
  }

  function toggleTeams() {
    const teamAt = (at: number) => (isInTeams ? null : Number(at >= taken.length / 2));
    sendAll(taken.map((seat, at) => ({ type: 'setTeam', seat, team: teamAt(at) })));
  }
</script>

<ul class={{ compact: isCompact }} aria-label={t('seats')}>
  {#each taken as number (number)}
    <SeatTile
      {connection}
      {number}
      {isCompact}
      onedit={mayEdit(number) ? () => (edited = number) : undefined}
    />
  {/each}
  {#if free > 0}
    <li class="free">
      <span class="soft">{t('freeSeats', { count: free })}</span>
      {#if isHost}
        <button class="button" disabled={isResting} onclick={() => addCpus(1)}>
          <Icon name="plus" />{t('addCpu')}
        </button>
      {/if}
    </li>
  {/if}
</ul>

{#if isHost && free > 1}<CpuLevel label={t('newCpus')} bind:level />{/if}
{#if isHost && (free > 1 || (hasTeams && taken.length > 2))}
  <div class="buttons">
    {#if free > 1}
      <button class="button" disabled={isResting} onclick={() => addCpus(free)}>
        {t('fillWithCpus')}
      </button>
    {/if}
    {#if hasTeams && taken.length > 2}
      <button class="button" disabled={isResting} onclick={toggleTeams}>
        {t(isInTeams ? 'freeForAll' : 'twoTeams')}
      </button>
    {/if}
  </div>
{/if}

{#if edited !== undefined}
  <SeatDialog {connection} number={edited} onclose={() => (edited = undefined)} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .compact {
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 48%), 1fr));
  }

  .free {
    display: grid;
    gap: var(--space-2);
    place-content: center;
    padding: var(--space-2) var(--space-1) var(--space-3);
    border: 3px dashed var(--line);
    border-radius: var(--radius-m);
    text-align: center;
  }

  .free .button {
    gap: var(--space-1);
    padding-inline: var(--space-2) var(--space-3);
    font-size: var(--text-s);
  }
</style>
