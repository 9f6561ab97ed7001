<!-- How the two played in the round that ended the match. -->
<script lang="ts">
  import { formatFigure, type Figure } from '../play/figures';
  import { t } from './text';
  import type { Visit } from './visit.svelte';

  const { visit, figures }: { visit: Visit; figures: Figure<unknown>[] } = $props();

  const [left, right] = $derived(visit.winner === undefined ? [] : visit.stats());
</script>

{#if left && right}
  <table class="small">
    {#if visit.stay.room.rounds.length > 1}<caption class="soft">{t('lastRound')}</caption>{/if}
    <thead class="unseen">
      <tr>
        <th scope="col">{visit.seats[0]?.name}</th>
        <td></td>
        <th scope="col">{visit.seats[1]?.name}</th>
      </tr>
    </thead>
    <tbody>
      {#each figures as [label, figure] (label)}
        <tr>
          <td>{formatFigure(figure(left))}</td>
          <th scope="row" class="soft">{label()}</th>
          <td>{formatFigure(figure(right))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    border-collapse: collapse;
    line-height: 1.35;
    text-align: center;
  }

  tbody tr {
    border-top: 2px dotted var(--line);
  }

  th {
    font-weight: inherit;
    white-space: nowrap;
  }

  td {
    width: 35%;
    font-weight: 600;
  }
</style>
