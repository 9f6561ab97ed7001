<!-- An event's pairings, the latest round first. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Empty from '../../lib/ui/Empty.svelte';
  import type { LiveEvent } from './event.svelte';
  import PairingCard from './PairingCard.svelte';
  import { roundTitle, t } from './text';

  const { event, onedit }: { event: LiveEvent; onedit?: (id: number) => void } = $props();

  const PAGE = 100;
  let limit = $state(PAGE);

  const rounds = $derived.by(() => {
    const { pairings, head } = event;
    const latest =
      head.format === 'arena'
        ? pairings.toReversed()
        : pairings.toSorted((a, b) => b.round - a.round);
    const shown = latest.slice(0, limit);
    const numbers = shown
      .map(({ round }) => round)
      .filter((round, at, all) => round !== all[at - 1]);
    return numbers.map((round) => ({
      round,
      pairings: shown.filter((one) => one.round === round),
    }));
  });
</script>

{#if onedit && rounds.length > 0}<p class="soft small">{t('editAdvice')}</p>{/if}
{#each rounds as { round, pairings } (round)}
  <h2>{roundTitle(event.head, round)}</h2>
  <ul>
    {#each pairings as pairing (pairing.id)}<li>
        <PairingCard {event} {pairing} {onedit} />
      </li>{/each}
  </ul>
{:else}
  <Empty>{t('noMatches')}</Empty>
{/each}
{#if event.pairings.length > limit}
  <button class="button" onclick={() => (limit += PAGE)}>{shared('more')}</button>
{/if}

<style>
  h2 {
    font-size: 1.1rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-3);
  }

  li {
    display: grid;
  }
</style>
