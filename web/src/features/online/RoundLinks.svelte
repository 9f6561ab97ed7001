<!-- Links to a match's records as they are saved. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Icon from '../../lib/ui/Icon.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { t } from './text';

  const { connection, unit = 'round' }: { connection: RoomConnection; unit?: 'round' | 'game' } =
    $props();

  const rounds = $derived(connection.room.rounds);
</script>

<ol aria-label={shared('replay')}>
  {#each rounds as { number, record }, index (number)}
    <li>
      {#if record}
        <!-- The links open in a new tab, so that the player keeps their seat. -->
        <a class="link" href="r/{record}" target="_blank">
          <Icon name="play" />{t(unit, { number: index + 1 })}
        </a>
        <a class="link" href="r/{record}?review&seat={connection.seat ?? 0}" target="_blank">
          <Icon name="bulb" />{shared('review')}<span class="unseen">{index + 1} </span>
        </a>
      {:else}
        <span class="soft">{t('saving')}</span>
      {/if}
    </li>
  {/each}
</ol>
{#if connection.room.isRatingWaived}<p class="soft small">{t('ratingWaived')}</p>{/if}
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
