<!-- Lists the matches to watch, and links to the player's own. It is hidden if there are none. -->
<script lang="ts">
  import { findGame } from '../shell/games';
  import { t } from '../../lib/i18n';
  import { shownName } from '../play/names';
  import Icon from '../../lib/ui/Icon.svelte';
  import { lobby } from './lobby.svelte';

  const { game }: { game?: string } = $props();

  const live = $derived(lobby()?.live.filter((room) => !game || room.game === game) ?? []);
  const ownRoom = $derived(lobby()?.ownRoom);
</script>

{#if live.length > 0 || ownRoom}
  <section class="card panel">
    <div class="row">
      <h2>{t('liveNow')}</h2>
      {#if ownRoom}<a class="button primary" href="room/{ownRoom}">{t('backToMatch')}</a>{/if}
    </div>
    <ul>
      {#each live as { code, game, seats, options, watchers } (code)}
        {const [first, second] = $derived(seats)}
        <li>
          <a class="button" href="room/{code}">
            {#if options.table}
              <strong>{findGame(game)?.title()}</strong>
              <bdi>
                {seats
                  .flatMap((seat) => (seat && !seat.cpu ? shownName(seat.name) : []))
                  .join(', ')}
              </bdi>
            {:else}
              <bdi>{shownName(first?.name ?? '')}</bdi>
              <strong>{first?.wins} – {second?.wins}</strong>
              <bdi>{shownName(second?.name ?? '')}</bdi>
            {/if}
            <span class="soft small" role="img" aria-label={t('watchers', { count: watchers })}>
              <Icon name="eye" />{watchers}
            </span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    grid-column: 1 / -1;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-3);
  }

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
