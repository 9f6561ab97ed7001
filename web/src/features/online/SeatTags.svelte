<!-- What sets a seat apart: its team, its game if the room has two, and its handicaps. -->
<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import HandicapTags from '../play/HandicapTags.svelte';
  import { teamColour, teamName } from '../play/teams';
  import { findGame } from '../shell/games';
  import { teamOf } from './seats';

  const { room, number }: { room: RoomState; number: number } = $props();

  const seat = $derived(room.seats[number]);
  const team = $derived(teamOf(room, number));
  const isMixed = $derived(room.seats.some((other) => other && other.game !== room.game));
</script>

{#if seat}
  <div>
    {#if team !== null}
      <span class="team" style:background={teamColour(team)}>{teamName(team)}</span>
    {/if}
    {#if isMixed}<span>{findGame(seat.game)?.title()}</span>{/if}
    <HandicapTags handicap={seat.handicap} />
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    justify-content: var(--tags-align, start);
    font-size: 0.75rem;
  }

  span {
    padding: 0 0.55em;
    border-radius: var(--radius-pill);
    background: var(--line);
    font-weight: 600;
    white-space: nowrap;
  }

  .team {
    color: var(--white);
  }
</style>
