<!-- The tables of best scores that have any. -->
<script lang="ts" module>
  import type { BestScore } from '../play/bestScores';

  /** The caption names the table's rules. */
  export interface Table {
    title: string;
    caption: string;
    scores: BestScore[];
  }
</script>

<script lang="ts">
  import { t } from '../../lib/i18n';
  import Choice from '../../lib/ui/Choice.svelte';
  import ScoreTable from './ScoreTable.svelte';

  const { tables }: { tables: Table[] } = $props();

  let chosen = $state('');
  const filled = $derived(tables.filter(({ scores }) => scores.length > 0));
  const shown = $derived(filled.find(({ title }) => title === chosen) ?? filled[0]);
</script>

{#if shown}
  <section class="card panel">
    <div class="row">
      <h2>{t('bestScores')}</h2>
      <span class="soft small">{shown.caption}</span>
    </div>
    <Choice
      label={t('bestScores')}
      isStacked
      isUnlabelled
      options={filled.map(({ title }) => [title, title])}
      bind:value={() => shown.title, (title) => (chosen = title)}
    />
    <ScoreTable scores={shown.scores} />
  </section>
{/if}
