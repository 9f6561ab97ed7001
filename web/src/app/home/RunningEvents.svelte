<!-- The player's own events and the public ones, until they finish. -->
<script lang="ts">
  import type { EventList } from '$generated/types/EventList';
  import RoomList from '../../features/online/RoomList.svelte';
  import { findGame } from '../../features/shell/games';
  import { t as shared } from '../../lib/i18n';
  import { Polled } from '../../lib/net/polled.svelte';
  import { t } from './text';

  const SHOWN = 6;
  const list = new Polled<EventList>(() => 'events', { everyMs: 15_000 });
  const events = $derived.by(() => {
    const { own = [], listed = [] } = list.failure ? {} : { ...list.value };
    const others = listed.filter(({ code }) => !own.some((one) => one.code === code));
    return [...own, ...others].filter(({ status }) => status !== 'finished').slice(0, SHOWN);
  });
</script>

{#if events.length > 0}
  <RoomList>
    {#snippet heading()}<h2>{shared('events')}</h2>{/snippet}
    {#each events as { code, name, game, status } (code)}
      <li>
        <a class="button" href="e/{code}">
          <span><bdi>{name}</bdi><span class="soft small">{findGame(game)?.title()}</span></span>
          <mark class="small">
            {t(status === 'waiting' ? 'event.waiting' : 'event.running')}
          </mark>
        </a>
      </li>
    {/each}
  </RoomList>
{/if}

<style>
  a {
    width: 100%;
    padding-block: var(--space-2);
    border-radius: var(--radius-m);
  }

  a > span {
    display: grid;
    flex: 1;
    line-height: 1.3;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
