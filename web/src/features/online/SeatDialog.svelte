<!-- The choices for one seat. The host has them all, and the others only their own game and team. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Choice from '../../lib/ui/Choice.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import HandicapEditor from '../play/HandicapEditor.svelte';
  import { t as party } from '../play/party/text';
  import { teamName, TEAMS } from '../play/teams';
  import CpuLevel from './CpuLevel.svelte';
  import Refusal from './Refusal.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { seatGames } from './seats';
  import { t } from './text';

  interface Props {
    connection: RoomConnection;
    number: number;
    onclose: () => void;
  }
  const { connection, number, onclose }: Props = $props();

  const { room, isHost } = $derived(connection);
  /** A change shows at once, so that a second one builds on the first. */
  let seat = $derived.by(() => {
    void connection.refusals;
    return room.seats[number];
  });

  function setCpu(cpu: number, game: string) {
    seat &&= { ...seat, cpu, game };
    connection.send({ type: 'setCpu', seat: number, level: cpu, game });
  }

  function clear() {
    connection.send({ type: 'clearSeat', seat: number });
    onclose();
  }
</script>

{#if seat}
  {const shown = $derived(seat)}
  <Dialog title={connection.names[number] ?? ''} oncancel={onclose}>
    {#if shown.cpu !== null}
      {const level = $derived(shown.cpu)}
      <CpuLevel
        label={t('cpuLevel')}
        bind:level={() => level, (level) => setCpu(level, shown.game)}
      />
      <Choice
        label={shared('game')}
        options={seatGames()}
        bind:value={() => shown.game, (game) => setCpu(level, game)}
      />
    {:else if number === connection.seat && room.phase === 'over'}
      <Choice
        label={t('ownGame')}
        options={seatGames()}
        bind:value={() => connection.game, (game) => connection.pickGame(game)}
      />
    {/if}
    {#if room.seats.length > 2 && !room.options.winnerStays}
      <label class="row">
        {party('team')}
        <select
          class="field"
          bind:value={
            () => shown.team, (team) => connection.send({ type: 'setTeam', seat: number, team })
          }
        >
          {#each new Set([null, ...TEAMS, shown.team]) as team (team)}
            <option value={team}>{teamName(team)}</option>
          {/each}
        </select>
      </label>
    {/if}
    {#if isHost}
      <h3>{party('handicap')}</h3>
      <HandicapEditor
        handicap={shown.handicap}
        game={shown.game}
        onchange={(handicap) => {
          seat = { ...shown, handicap };
          connection.send({ type: 'setHandicap', seat: number, handicap });
        }}
      />
    {/if}
    <Refusal {connection} />
    <button class="button primary" onclick={onclose}>{t('done')}</button>
    {#if isHost && number !== connection.seat}
      <button class="button" onclick={clear}>
        {t(shown.cpu === null ? 'removePerson' : 'removeCpu')}
      </button>
    {/if}
  </Dialog>
{/if}
