<!-- The standings or the bracket, a page at a time. -->
<script lang="ts">
  import Bracket from '../Bracket.svelte';
  import type { LiveEvent } from '../event.svelte';
  import Standings from '../Standings.svelte';

  const { event, beat, isFinal }: { event: LiveEvent; beat: number; isFinal: boolean } = $props();

  const ROWS = 10;
  const MATCHES = 8;
  const TABLES = 3;

  const { head } = $derived(event);
  const hasBracket = $derived(head.format === 'knockout' && !isFinal);
  const pairings = $derived(event.pairings.filter(({ round }) => round === head.round).length);
  const pages = $derived(
    Math.ceil(
      hasBracket ? pairings / (head.table ? TABLES : MATCHES) : event.standings.length / ROWS,
    ) || 1,
  );
  /** The leaders are shown between any two other pages. */
  const page = $derived(
    hasBracket || pages < 3 ? beat % pages : beat % 2 && 1 + (((beat - 1) / 2) % (pages - 1)),
  );
  /** The running round and the next, or the last two. */
  const firstRound = $derived(
    head.table ? head.round : Math.max(1, Math.min(head.round, (head.rounds ?? 0) - 1)),
  );
</script>

<div class={['table', { bracket: hasBracket }]}>
  {#if hasBracket}
    <Bracket {event} view={{ firstRound, rounds: 2, part: page, parts: pages }} />
  {:else}
    <Standings {event} rows={event.standings.slice(page * ROWS, (page + 1) * ROWS)} />
  {/if}
  {#if pages > 1}<p class="soft">{page + 1} / {pages}</p>{/if}
</div>

<style>
  .table {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .bracket {
    --column: 0;
    --pairing-line: 1.05;
    --slot-gap: 0.1em;
    font-size: 0.78em;
    font-weight: 600;
  }

  .bracket > :global(:first-child) {
    flex: 1;
  }

  p {
    margin-top: auto;
    font-size: 0.65em;
    font-weight: 600;
    text-align: center;
  }
</style>
