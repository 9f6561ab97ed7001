<!-- Links to a match's records as they are saved. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Icon from '../../lib/ui/Icon.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { t } from './text';

  const { connection, unit = 'round' }: { connection: RoomConnection; unit?: 'round' | 'game' } =
    $props();

  /** A longer match has only the link to its page, which lists its rounds. */
  const MAX_LINKED_ROUNDS = 5;

  const { room } = $derived(connection);
  const { rounds } = $derived(room);
  const isStored = $derived(room.phase === 'over' && rounds.every((round) => round.record));
  /** A crowd's standings leave space for only one round. */
  const isCrowd = $derived(unit === 'round' && (room.lineup?.seats.length ?? 0) > 2);
  const linked = $derived(rounds.length > (isCrowd ? 1 : MAX_LINKED_ROUNDS) ? [] : rounds);

  /** A round's record numbers only the seats that played in it. */
  function ownSeatIn(places: (number | null)[]): number {
    const seat = connection.seat ?? -1;
    return places[seat] ? places.slice(0, seat).filter(Boolean).length : 0;
  }
</script>

<ol aria-label={shared('replay')}>
  {#each linked as { number, record, places }, index (number)}
    <li>
      {#if record}
        <!-- The links open in a new tab, so that the player keeps their seat. -->
        <a class="link" href="r/{record}" target="_blank">
          <Icon name="play" />{t(unit, { number: index + 1 })}
        </a>
        <a class="link" href="r/{record}?review&seat={ownSeatIn(places)}" target="_blank">
          <Icon name="bulb" />{shared('review')}<span class="unseen">{index + 1} </span>
        </a>
      {:else}
        <span class="soft">{t('saving')}</span>
      {/if}
    </li>
  {/each}
  {#if isStored && room.match}
    <li>
      <a class="link" href="m/{room.match}" target="_blank">
        <Icon name="chart" />{t('wholeMatch')}
      </a>
    </li>
  {/if}
</ol>
{#if room.isRatingWaived}<p class="soft small">{t('ratingWaived')}</p>{/if}
{#if rounds.some((round) => round.isDelayed)}
  <p class="warning" role="alert">{t('delayed')}</p>
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    justify-content: center;
  }

  p {
    text-align: center;
  }

  li {
    display: flex;
    gap: var(--space-3);
  }

  a {
    display: flex;
    align-items: center;
  }
</style>
