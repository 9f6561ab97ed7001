<!-- Makes an event, finds one by its code, and lists the reader's own and the public ones. -->
<script lang="ts">
  import type { EventList } from '$generated/types/EventList';
  import type { EventSummary } from '$generated/types/EventSummary';
  import { formatDate, t as shared } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { me } from '../../lib/net/me.svelte';
  import CodeBox from '../online/CodeBox.svelte';
  import { findGame } from '../shell/games';
  import Page from '../shell/Page.svelte';
  import NewEvent from './NewEvent.svelte';
  import { t } from './text';
</script>

{#snippet list(title: string, events: EventSummary[])}
  {#if events.length > 0}
    <section class="card panel">
      <h2>{title}</h2>
      <ul>
        {#each events as { code, name, game, format, status, players, createdAt } (code)}
          <li>
            <a class="row" href="e/{code}">
              <span>
                <strong><bdi>{name}</bdi></strong><br />
                <span class="soft small">
                  {findGame(game)?.title()} · {t(`format.${format}`)}
                  {#if players > 0}· {t('players', { count: players })}{/if}
                </span>
              </span>
              {#if status === 'finished'}
                <span class="soft small when">{formatDate(createdAt, false)}</span>
              {:else}
                <mark class="small when">{t(`status.${status}`)}</mark>
              {/if}
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

<Page>
  <div class="column">
    <hgroup>
      <h1>{shared('events')}</h1>
      <p class="soft">{t('about')}</p>
    </hgroup>
    <div class="halves">
      <section class="card panel">
        <h2>{t('newEvent')}</h2>
        {#if me.registered}
          <NewEvent />
        {:else}
          <p>{t('needsAccount')}</p>
          <a class="button primary" href="account?next=events">{t('logInToRun')}</a>
        {/if}
      </section>
      <div class="column">
        <section class="card panel">
          <h2>{t('haveCode')}</h2>
          <CodeBox />
        </section>
        <Fetched load={() => me.loaded.then(() => api<EventList>('GET events'))}>
          {#snippet children({ own, listed })}
            {@render list(t('ownEvents'), own)}
            {@render list(
              t('listedEvents'),
              listed.filter(({ code }) => !own.some((one) => one.code === code)),
            )}
          {/snippet}
        </Fetched>
      </div>
    </div>
  </div>
</Page>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
    gap: var(--space-4);
    align-items: start;
  }

  li a {
    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-2);
    border-radius: var(--radius-m);
    overflow-wrap: anywhere;
  }

  li a:hover {
    background: var(--accent-wash);
  }

  .when {
    flex: none;
  }

  @media (width < 52rem) {
    .halves {
      grid-template-columns: minmax(0, 1fr);
    }

    .halves > .column {
      order: -1;
    }
  }
</style>
