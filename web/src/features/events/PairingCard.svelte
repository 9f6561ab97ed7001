<!-- One match, table or round of a race, with its score. It leads to the match, or to its result. -->
<script lang="ts">
  import type { EventPairing } from '$generated/types/EventPairing';
  import Icon from '../../lib/ui/Icon.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import { placeName } from '../play/party/text';
  import type { LiveEvent } from './event.svelte';
  import { formatResult, inOrder, isLive } from './results';
  import { t } from './text';

  interface Props {
    event: LiveEvent;
    pairing: EventPairing;
    /** On a projector nothing is a link, and no one is the reader. */
    isStill?: boolean;
    /** Shows only the first so many players. */
    limit?: number;
    onedit?: (id: number) => void;
  }
  const { event, pairing, isStill = false, limit, onedit }: Props = $props();

  const { head } = $derived(event);
  const { decision, numbers, places, scores, records } = $derived(pairing);
  const href = $derived.by(() => {
    if (isStill || head.trial) return undefined;
    if (isLive(pairing)) return `room/${pairing.room}?event=${head.code}`;
    return pairing.match ? `m/${pairing.match}` : undefined;
  });
  /** Someone who was removed leaves a gap in a match, but not in a race. */
  const shown = $derived(
    inOrder(head, pairing).filter((at) => !head.trial || event.rowOf(numbers[at] ?? -1)),
  );
  const canEdit = $derived(onedit && decision !== 'bye');

  function resultOf(at: number): string {
    const [score, place] = [scores[at] ?? null, places[at] ?? null];
    if (head.trial && score !== null) return formatResult(head, score);
    if (pairing.done.includes(at) && place === null)
      return head.trial ? t('noResult') : t('absent');
    if (head.trial) return decision ? t('noResult') : pairing.hasBegun ? '…' : '';
    if (head.table && place) return placeName(place);
    if (decision === 'played' || isLive(pairing)) return String(score ?? 0);
    return '';
  }
</script>

{#snippet lines()}
  {#each shown.slice(0, limit) as at (at)}
    {const player = $derived(numbers[at] ?? -1)}
    {const hasWon = $derived(at === pairing.winner && decision !== 'bye')}
    <span class={['line', { won: hasWon, own: !isStill && player === event.role.player }]}>
      <bdi><Name text={event.nameOf(player)} /></bdi>
      {#if hasWon}<Icon name="trophy" /><span class="unseen">{t('winner')}</span>{/if}
      {#if records[at] && !isStill && !canEdit}
        <a class="link result" href="r/{records[at]}">{resultOf(at)}</a>
      {:else}
        <span class="result">{resultOf(at)}</span>
      {/if}
    </span>
  {/each}
  {#if decision === 'bye'}<span class="line soft">{t('bye')}</span>{/if}
  {#if isLive(pairing)}<span class="tag">{t('live')}</span>{/if}
{/snippet}

{#if canEdit}
  <button class={['pairing', { live: isLive(pairing) }]} onclick={() => onedit?.(pairing.id)}>
    {@render lines()}
  </button>
{:else if href}
  <a class={['pairing', { live: isLive(pairing) }]} {href}>{@render lines()}</a>
{:else}
  <div class={['pairing', { live: isLive(pairing) }]}>{@render lines()}</div>
{/if}

<style>
  .pairing {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: 100%;
    padding: 0.25em 0.7em;
    border: 0.12em solid transparent;
    border-radius: 0.7em;
    background: var(--sunken);
    line-height: var(--pairing-line, 1.5);
    text-align: left;
  }

  .live,
  :is(a, button).pairing:hover {
    border-color: var(--accent);
  }

  .line {
    display: flex;
    gap: 0.3em;
    align-items: center;
    white-space: nowrap;
  }

  .line :global(svg) {
    color: var(--accent-text);
    font-size: 0.7em;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .won {
    font-weight: 700;
  }

  .own {
    color: var(--accent-text);
    font-weight: 700;
  }

  .result {
    margin-left: auto;
    padding-left: 0.4em;
    font-variant-numeric: tabular-nums;
  }

  .tag {
    position: absolute;
    top: -0.75em;
    right: 2.6em;
    padding: 0 0.6em;
    border-radius: var(--radius-pill);
    background: var(--accent);
    color: var(--on-accent);
    font-size: max(0.7rem, 0.5em);
    font-weight: 700;
    line-height: 1.4;
  }
</style>
