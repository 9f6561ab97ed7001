<!-- Each player's figures over the whole match. A figure that is zero for everyone is left out. -->
<script lang="ts">
  import type { Match } from '$generated/types/Match';
  import { formatNumber } from '../../../lib/i18n';
  import { FIGURES } from '../figures/formats';
  import PlayerTable from './PlayerTable.svelte';
  import { standingsOf } from '../../online/scoreboard/standings';
  import { t } from './text';
  import { FIGURE_NAMES, totalsOf } from './totals';

  const { match }: { match: Match } = $props();

  const totals = $derived(match.entry.players.map((_, player) => totalsOf(match, player)));
  // Where points decide the match, they are the score, and are shown already.
  const names = $derived(
    [...(match.entry.scoring === 'wins' ? (['score'] as const) : []), ...FIGURE_NAMES].filter(
      (name) => totals.some((own) => own[name]),
    ),
  );
</script>

{#if names.length > 0}
  <section class="card panel">
    <h2>{t('figures')}</h2>
    <PlayerTable label={t('figures')} standings={standingsOf(match.entry)} columns={names}>
      {#snippet heading(name)}<span class="label">
          {t(name === 'score' ? 'totalScore' : name)}
        </span>{/snippet}
      {#snippet cell(name, { index })}
        {const value = $derived(totals[index]?.[name])}
        {const format = $derived(name === 'score' ? formatNumber : FIGURES[name].format)}
        {value === undefined ? '–' : format(value)}
      {/snippet}
    </PlayerTable>
  </section>
{/if}

<style>
  .label {
    display: block;
    min-width: 3.6em;
  }
</style>
