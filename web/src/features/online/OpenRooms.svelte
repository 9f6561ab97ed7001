<!-- Lists the rooms that anyone may join. -->
<script lang="ts">
  import type { OpenRoom } from '$generated/types/OpenRoom';
  import Icon from '../../lib/ui/Icon.svelte';
  import { shownName } from '../play/names';
  import { findGame } from '../shell/games';
  import RoomList from './RoomList.svelte';
  import { t } from './text';

  const { rooms }: { rooms: OpenRoom[] } = $props();
</script>

<RoomList>
  {#snippet heading()}
    <h2>{t('openRooms')}</h2>
  {/snippet}
  {#each rooms as { code, game, host, people, freeSeats, isPlaying } (code)}
    <li>
      <a class="button" href="room/{code}">
        <span class="words">
          <bdi>{t('roomOf', { name: shownName(host) })}</bdi>
          <span class="soft small">
            {[
              findGame(game)?.title(),
              t('freeSeats', { count: freeSeats }),
              isPlaying && t('isPlaying'),
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </span>
        <span class="count soft" role="img" aria-label={t('people', { count: people })}>
          <Icon name="person" />{people}
        </span>
      </a>
    </li>
  {/each}
</RoomList>

<style>
  a {
    width: 100%;
    padding-block: var(--space-2);
    border-radius: var(--radius-m);
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.3;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .count {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }
</style>
