<!-- Compares the two players' statistics in the last round. -->
<script lang="ts">
  import { formatFigure, type Figure } from '../play/figures';
  import { t } from './text';
  import type { RealtimeSession } from './realtimeSession.svelte';
  import Name from '../../lib/ui/Name.svelte';

  const { session, figures }: { session: RealtimeSession; figures: Figure<unknown>[] } = $props();

  const [left, right] = $derived(session.winner === undefined ? [] : session.stats());
</script>

{#if left && right}
  <table class="small">
    {#if session.connection.room.rounds.length > 1}<caption class="soft">
        {t('lastRound')}
      </caption>{/if}
    <thead class="unseen">
      <tr>
        <th scope="col"><Name text={session.seats[0]?.name} /></th>
        <td></td>
        <th scope="col"><Name text={session.seats[1]?.name} /></th>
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
