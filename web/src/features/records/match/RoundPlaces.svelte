<!-- Each player's place in each round. A round's heading opens its replay. -->
<script lang="ts">
  import type { Match } from '$generated/types/Match';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { formatDuration } from '../../play/clock';
  import PlayerTable from './PlayerTable.svelte';
  import { standingsOf } from '../../online/scoreboard/standings';
  import { t } from './text';

  const { match }: { match: Match } = $props();
</script>

<section class="card panel">
  <h2>{t('rounds')}</h2>
  <PlayerTable label={t('rounds')} standings={standingsOf(match.entry)} columns={match.rounds}>
    {#snippet heading({ record }, at)}
      <a class="button" href="r/{record.id}" aria-label={t('round', { number: at + 1 })}>
        <Icon name="play" />{at + 1}
      </a>
      <span class="time">{formatDuration(record.frames)}</span>
    {/snippet}
    {#snippet cell({ record, players }, { index })}
      {const place = $derived(record.places[players.indexOf(index)])}
      <span class={['place', { first: place === 1, absent: !place }]}>{place ?? '–'}</span>
    {/snippet}
  </PlayerTable>
</section>

<style>
  a {
    gap: 0;
    padding: 0 var(--space-2);
    color: var(--ink);
    font-size: var(--text-m);
  }

  .time {
    display: block;
    margin-top: var(--space-2);
    font-weight: 450;
  }

  .place {
    display: inline-block;
    width: 1.9rem;
    border-radius: 50%;
    background: var(--sunken);
    line-height: 1.9rem;
  }

  .first {
    background: var(--yellow);
    color: var(--outline);
  }

  .absent {
    background: none;
    color: var(--ink-soft);
  }
</style>
