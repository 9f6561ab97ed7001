<!-- Some or all of an event's players. Its sizes follow the font's, so that it suits a projector too. -->
<script lang="ts">
  import type { EventStanding } from '$generated/types/EventStanding';
  import { t as shared } from '../../lib/i18n';
  import '../../lib/ui/styles/standings.css';
  import Name from '../../lib/ui/Name.svelte';
  import type { LiveEvent } from './event.svelte';
  import Face from './Face.svelte';
  import { formatResult } from './results';
  import { t } from './text';

  interface Props {
    event: LiveEvent;
    rows: EventStanding[];
    onpick?: (player: number) => void;
  }
  const { event, rows, onpick }: Props = $props();

  type Column = [title: string, value: (row: EventStanding) => string | number];

  const { head } = $derived(event);
  const hasPlaces = $derived(head.status !== 'waiting');
  const hasResults = $derived(
    event.standings.some((row) => row.points > 0 || (!head.trial && row.played > 0)),
  );
  /** The first is the one that ranks. */
  const allColumns = $derived.by((): Column[] => {
    const points: Column = [t('column.points'), (row) => row.points];
    const best: Column = [
      head.rounds === 1 ? shared(head.isTimed ? 'time' : 'score') : t('column.best'),
      (row) => (row.best === null ? '–' : formatResult(head, row.best)),
    ];
    if (!hasPlaces) return [];
    if (head.format === 'race') return head.rounds === 1 ? [best] : [points, best];
    if (head.format === 'knockout') return [[t('column.wins'), (row) => row.wins]];
    if (head.format === 'arena') return [points, [t('column.played'), (row) => row.played]];
    return [points, [t('column.tiebreak'), (row) => row.tiebreak]];
  });
  /** A projector needs the width for the names, until the tiebreaks decide the podium. */
  const columns = $derived(
    onpick || head.status === 'finished' ? allColumns : allColumns.slice(0, 1),
  );
</script>

{#snippet who({ player, cpu, presence }: EventStanding)}
  <Face {event} {player} />
  <bdi><Name text={event.nameOf(player)} /></bdi>
  {#if presence !== 'active' && head.status !== 'finished'}
    <small class="soft">{t(presence === 'away' ? 'away' : 'withdrawn')}</small>
  {:else if cpu}
    <small class="soft">CPU</small>
  {/if}
{/snippet}

<table class="standings">
  <thead class={['soft', { unseen: !hasPlaces }]}>
    <tr>
      {#if hasPlaces}<th><span class="unseen">{t('column.place')}</span></th>{/if}
      <th><span class="unseen">{t('column.player')}</span></th>
      {#each columns as [title] (title)}<th>{title}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.player)}
      <tr class={{ own: onpick && row.player === event.role.player }}>
        {#if hasPlaces}
          <td>
            <b class={{ first: hasResults && row.place === 1 }}>{hasResults ? row.place : '–'}</b>
          </td>
        {/if}
        <th scope="row">
          {#if onpick}
            <button class="who" onclick={() => onpick(row.player)}>{@render who(row)}</button>
          {:else}
            <div class="who">{@render who(row)}</div>
          {/if}
        </th>
        {#each columns as [title, value], at (title)}
          <td class={{ soft: at > 0 }}>
            {#if at === 0}<strong>{value(row)}</strong>{:else}{value(row)}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if onpick && hasPlaces && (head.format === 'swiss' || head.format === 'roundRobin')}
  <p class="soft small">{t(`tiebreak.${head.format}`)}</p>
{/if}

<style>
  thead th {
    padding-inline: 0.45em;
    font-size: max(0.8rem, 0.6em);
  }

  tbody tr > * {
    padding: 0 0.3em;
  }

  b {
    min-width: 2em;
  }

  strong {
    font-size: 1.25em;
  }

  .who {
    --face: 1.7em;
    display: flex;
    gap: 0.45em;
    align-items: center;
    width: 100%;
    min-height: max(var(--touch-target), 1.8em);
    border-radius: var(--radius-s);
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }

  small {
    font-size: max(0.75rem, 0.55em);
  }

  button:hover bdi {
    color: var(--accent-text);
  }
</style>
