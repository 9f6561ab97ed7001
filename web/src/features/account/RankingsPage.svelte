<script lang="ts">
  import type { Leaderboard } from '$generated/types/Leaderboard';
  import { allGames, getGame, lastGame } from '../shell/games';
  import { formatRating, t as shared } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { formatScore } from '../play/figures';
  import Empty from '../../lib/ui/Empty.svelte';
  import Page from '../shell/Page.svelte';
  import { navigate, route, withQuery } from '../../lib/router/router.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { me, profileHref } from '../../lib/net/me.svelte';
  import { t } from './text';

  const game = $derived(
    allGames().find(({ id }) => id === route.query.get('game'))?.id ?? lastGame.id,
  );

  function load() {
    return Promise.all(
      [...(getGame(game).isSolo ? [] : ['rating']), ...Object.keys(getGame(game).trials ?? {})].map(
        async (board) => ({
          board,
          ...(await api<Leaderboard>(`GET leaderboards/${game}/${board}`)),
        }),
      ),
    );
  }
</script>

<Page>
  <div class="column">
    <div class="row">
      <h1>{shared('rankings')}</h1>
      <p class="soft small">{t('rankingsAdvice')}</p>
    </div>
    <Choice
      label={shared('game')}
      options={allGames().map(({ id, title }) => [id, title()])}
      bind:value={() => game, (game) => navigate(withQuery({ game }), { replace: true })}
      isStacked
      isUnlabelled
    />
    {#key game}<Fetched {load}>
        {#snippet children(loaded)}
          <div class="boards">
            {#each loaded as { board, entries } (board)}
              {const trial = $derived(getGame(game).trials?.[board])}
              <section class="card panel">
                <div class="row">
                  <h2>{trial?.title() ?? t('rating')}</h2>
                  <a class="button" href="{game}?mode={trial ? board : 'quick'}">
                    {shared('play')}<span class="unseen">: {trial?.title() ?? t('rating')}</span>
                  </a>
                </div>
                {#if entries.length === 0}<Empty>{t('noEntries')}</Empty>{/if}
                <ol>
                  {#each entries as entry, index (entry.name)}
                    <li class={{ own: entry.name === me.registered?.name }}>
                      <span class="rank">{index + 1}</span>
                      <a href={profileHref(entry.name)}><bdi>{entry.name}</bdi></a>
                      <strong>
                        {trial ? formatScore(entry.value, trial.isRace) : formatRating(entry)}
                      </strong>
                      {#if entry.record}
                        <a href="r/{entry.record}" aria-label={t('replayOf', { name: entry.name })}>
                          <Icon name="play" />
                        </a>
                      {/if}
                    </li>
                  {/each}
                </ol>
                {#if entries.some((entry) => entry.isProvisional)}
                  <p class="soft small">{t('provisional')}</p>
                {/if}
              </section>
            {/each}
          </div>
        {/snippet}
      </Fetched>{/key}
  </div>
</Page>

<style>
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-4);
    align-items: start;
  }

  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: 0 var(--space-2);
    border-radius: var(--radius-s);
  }

  .own {
    background: var(--accent-wash);
  }

  li a {
    display: flex;
    padding-block: var(--space-2);
  }

  li a:hover {
    color: var(--accent-text);
  }

  li a:first-of-type {
    flex: 1;
    min-width: 0;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
