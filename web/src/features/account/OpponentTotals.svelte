<!-- A player's matches and rounds against each person whom they have met online. -->
<script lang="ts">
  import type { Opponents } from '$generated/types/Opponents';
  import { t as shared } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import PlayerName from '../online/scoreboard/PlayerName.svelte';
  import { t } from './text';
  import { playerName } from '../play/names';

  const { name }: { name: string } = $props();

  const FIRST_FEW = 5;

  let showsAll = $state(false);
  const answer = $derived(api<Opponents>(`GET users/${encodeURIComponent(name)}/opponents`));
</script>

{#snippet total(won: number, lost: number)}
  <td>
    {#if won + lost > 0}
      {t('wonAndLost', { won, lost })}
      <span class="bar" style:--won="{(100 * won) / (won + lost)}%"></span>
    {:else}–{/if}
  </td>
{/snippet}

{#await answer then { opponents }}
  {#if opponents.length > 0}
    <section class="card panel">
      <h2 id="opponents">{t('opponents')}</h2>
      <table aria-labelledby="opponents">
        <thead class="soft small">
          <tr>
            <th scope="col">{t('opponent')}</th>
            <th scope="col">{t('matchTotals')}</th>
            <th scope="col">{t('roundTotals')}</th>
          </tr>
        </thead>
        <tbody>
          {#each showsAll ? opponents : opponents.slice(0, FIRST_FEW) as one, at (at)}
            <tr>
              <th scope="row"><PlayerName player={{ ...one, shownName: playerName(one) }} /></th>
              {@render total(one.matchesWon, one.matchesLost)}
              {@render total(one.roundsWon, one.roundsLost)}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if opponents.length > FIRST_FEW}
        <button class="button" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
          {shared(showsAll ? 'fewer' : 'more')}
        </button>
      {/if}
    </section>
  {/if}
{:catch}
  <p class="warning">{t('opponentsFailed')}</p>
{/await}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: var(--space-2) var(--space-3) var(--space-2) 0;
    text-align: start;
  }

  th {
    font-weight: 600;
  }

  td {
    font-size: clamp(var(--text-s), 3.5vw, var(--text-m));
  }

  tbody tr {
    border-top: 2px dotted var(--line);
  }

  .bar {
    display: block;
    max-width: 14rem;
    height: 0.4rem;
    border-radius: var(--radius-pill);
    background: linear-gradient(90deg, var(--accent) var(--won), var(--line) 0);
  }

  button {
    justify-self: center;
  }
</style>
