<!-- A table with a row for each player. It scrolls sideways under the names if it is too wide. -->
<script lang="ts" generics="Column">
  import type { Snippet } from 'svelte';
  import { t } from '../text';
  import PlayerName from '../../online/scoreboard/PlayerName.svelte';
  import type { Standing } from '../../online/scoreboard/standings';

  interface Props {
    label: string;
    standings: Standing[];
    columns: Column[];
    heading: Snippet<[column: Column, at: number]>;
    cell: Snippet<[column: Column, player: Standing]>;
  }
  const { label, standings, columns, heading, cell }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t('player')}</span></th>
        {#each columns as column, at (at)}<th scope="col">{@render heading(column, at)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each standings as player (player.index)}
        <tr>
          <th scope="row"><PlayerName {player} isLinked={false} /></th>
          {#each columns as column, at (at)}<td>{@render cell(column, player)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
    text-align: center;
  }

  th,
  td {
    position: relative;
    padding: var(--space-1) var(--space-2);
    font-weight: 600;
  }

  thead th {
    color: var(--ink-soft);
    font-size: var(--text-s);
    line-height: 1.2;
  }

  tbody :is(th, td) {
    height: 2.6rem;
    border-top: 2px dotted var(--line);
  }

  th:first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    width: min(28vw, 12rem);
    max-width: min(28vw, 12rem);
    padding-left: 0;
    background: var(--card);
  }
</style>
