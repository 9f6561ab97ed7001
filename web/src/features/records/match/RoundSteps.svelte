<!-- Steps from a record to the rounds beside it, and links to their match. -->
<script lang="ts">
  import type { Match } from '$generated/types/Match';
  import type { RecordEntry } from '$generated/types/RecordEntry';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { t as ofScore } from '../../online/scoreboard/text';
  import { fetchMatch, matchIdOf } from './load';
  import { t } from './text';

  interface Props {
    entry: RecordEntry | undefined;
    /** The seat on show, if there is one. The steps then keep to its player. */
    seat?: number;
    isReview?: boolean;
  }
  const { entry, seat, isReview = false }: Props = $props();

  const id = $derived(entry && matchIdOf(entry));
  let rounds: Match['rounds'] = $state.raw([]);
  const at = $derived(rounds.findIndex(({ record }) => record.id === entry?.id));

  // If the match cannot be fetched, the link to its page stays, and that page says why.
  $effect(() => {
    if (id)
      fetchMatch(id).then(
        (match) => (rounds = match.rounds),
        () => (rounds = []),
      );
  });

  function hrefOf(step: number): string | undefined {
    const round = at < 0 ? undefined : rounds[at + step];
    if (!round) return undefined;
    const next = round.players.indexOf(rounds[at]?.players[seat ?? -1] ?? -1);
    const query = [isReview && 'review', next >= 0 && `seat=${next}`].filter(Boolean).join('&');
    return `r/${round.record.id}${query && `?${query}`}`;
  }
</script>

{#snippet step(icon: 'left' | 'right', label: string, href: string | undefined)}
  {#if href}
    <a class="button round" {href} aria-label={label} title={label}><Icon name={icon} /></a>
  {:else if rounds.length > 1}
    <button class="button round" aria-label={label} disabled><Icon name={icon} /></button>
  {/if}
{/snippet}

{#if id}
  <nav aria-label={t('rounds')}>
    {@render step('left', t('previousRound'), hrefOf(-1))}
    <a class="link" href="m/{id}" title={ofScore('seeMatch')}>
      {at >= 0 && rounds.length > 1
        ? t('roundOf', { number: at + 1, count: rounds.length })
        : ofScore('seeMatch')}
    </a>
    {@render step('right', t('nextRound'), hrefOf(1))}
  </nav>
{/if}

<style>
  nav {
    display: flex;
    align-items: center;
    border-radius: var(--radius-pill);
    background: var(--sunken);
  }

  .link {
    flex: 1;
    padding-inline: var(--space-3);
    font-size: var(--text-s);
    line-height: var(--touch-target);
    text-align: center;
    white-space: nowrap;
  }
</style>
