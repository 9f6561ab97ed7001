<!-- Lists the matches to watch, and links to the player's own. -->
<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { findGame } from '../shell/games';
  import { t } from '../../lib/i18n';
  import { playerName } from '../play/names';
  import Icon from '../../lib/ui/Icon.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import RoomList from './RoomList.svelte';

  const { live, ownRoom }: { live: RoomState[]; ownRoom: string | null } = $props();
</script>

<RoomList>
  {#snippet heading()}
    <h2>{t('liveNow')}</h2>
    {#if ownRoom}<a class="button primary" href="room/{ownRoom}">{t('backToMatch')}</a>{/if}
  {/snippet}
  {#each live as { code, game, seats, options, watchers, lineup } (code)}
    {const playing = $derived((lineup?.seats ?? []).flatMap((seat) => seats[seat] ?? []))}
    {const [first, second] = $derived(playing)}
    <li>
      <a class="button" href="room/{code}">
        {#if options.table || playing.length > 2 || !first || !second}
          <strong>{findGame(game)?.title()}</strong>
          <bdi>
            {seats.flatMap((seat) => (seat && !seat.cpu ? playerName(seat) : [])).join(', ')}
          </bdi>
        {:else}
          <bdi><Name text={playerName(first)} /></bdi>
          <strong>{first.wins} – {second.wins}</strong>
          <bdi><Name text={playerName(second)} /></bdi>
        {/if}
        <span class="soft small" role="img" aria-label={t('watchers', { count: watchers })}>
          <Icon name="eye" />{watchers}
        </span>
      </a>
    </li>
  {/each}
</RoomList>

<style>
  li a {
    width: 100%;
    white-space: nowrap;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    line-height: 1.4;
    text-align: center;
    text-overflow: ellipsis;
  }

  strong {
    color: var(--accent-text);
  }

  span {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }
</style>
