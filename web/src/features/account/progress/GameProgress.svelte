<!-- One game's graphs. -->
<script lang="ts">
  import type { ProgressRound } from '$generated/types/ProgressRound';
  import { modeTitle } from '../../records/text';
  import type { Game } from '../../shell/games';
  import LineGraph from '../LineGraph.svelte';
  import { RECENT, seriesOf } from './series';
  import { t } from './text';

  const { game, rounds }: { game: Game; rounds: ProgressRound[] } = $props();

  const ONLINE_MODES = ['rated', 'quick', 'room'];

  let chosen = $state('');
  const modes = $derived([...new Set(rounds.map(({ mode }) => mode))].filter(Boolean));
  const mode = $derived(modes.includes(chosen) ? chosen : '');
  const series = $derived(seriesOf(mode ? rounds.filter((one) => one.mode === mode) : rounds));

  function titleOf(mode: string): string {
    return modeTitle({
      game: game.id,
      mode,
      source: ONLINE_MODES.includes(mode) ? 'online' : 'uploaded',
    });
  }
</script>

<section class="card panel">
  <div class="row">
    <h2>{game.title()}</h2>
    {#if modes.length > 1}
      <select class="field" aria-label="{game.title()}: {t('mode')}" bind:value={chosen}>
        <option value="">{t('anyMode')}</option>
        {#each modes as mode (mode)}<option value={mode}>{titleOf(mode)}</option>{/each}
      </select>
    {/if}
  </div>
  <div class="graphs">
    {#each series as { name, points, count, best, recent, format, ticks, isLowerBetter, isRunning } (name)}
      <div class="graph" data-figure={name}>
        <h3>{t(name)}</h3>
        <p>
          <strong>{format(recent)}</strong>
          <span class="soft small">
            {count > 1 && !isRunning
              ? t('recent', { count: Math.min(count, RECENT) })
              : t('latest')}
          </span>
        </p>
        <LineGraph
          caption="{t('best', { value: format(best) })} · {t('rounds', { count })}"
          {points}
          {format}
          {ticks}
          isReversed={isLowerBetter}
          height={130}
        />
      </div>
    {:else}
      <p class="soft">{t('none')}</p>
    {/each}
  </div>
</section>

<style>
  select {
    width: auto;
    max-width: 55%;
  }

  .graphs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .graph {
    padding: var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
  }

  h3 {
    font-size: var(--text-m);
  }

  strong {
    font-size: 1.7rem;
    line-height: 1.2;
  }
</style>
