<script lang="ts">
  import type { Leaderboard } from '$generated/types/Leaderboard';
  import { allGames, getGame, lastGame } from '../shell/games';
  import { t as shared } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import Empty from '../../lib/ui/Empty.svelte';
  import Page from '../shell/Page.svelte';
  import { navigate, route, withQuery } from '../../lib/router/router.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { t as players } from './players/text';
  import RankingList from './RankingList.svelte';
  import { t } from './text';

  const game = $derived(
    allGames().find(({ id }) => id === route.query.get('game'))?.id ?? lastGame.id,
  );

  const areBots = $derived(route.query.has('bots') && !getGame(game).isSolo);

  /** Few bots play the trials, so their empty boards are left out. */
  function isShown({ board, entries }: Leaderboard & { board: string }) {
    return !areBots || board === 'rating' || entries.length > 0;
  }

  function load() {
    return Promise.all(
      [...(getGame(game).isSolo ? [] : ['rating']), ...Object.keys(getGame(game).trials ?? {})].map(
        async (board) => ({
          board,
          ...(await api<Leaderboard>(
            `GET leaderboards/${game}/${board}${areBots ? '?bots=true' : ''}`,
          )),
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
    {#if !getGame(game).isSolo}
      <div class="row entrants">
        <Choice
          label={t('entrants')}
          options={[
            ['', t('people')],
            ['true', t('bots')],
          ]}
          bind:value={
            () => (areBots ? 'true' : ''),
            (bots) => navigate(withQuery({ bots }), { replace: true })
          }
          isUnlabelled
        />
        <a class="button" href="players?game={game}"><Icon name="person" />{shared('players')}</a>
      </div>
    {/if}
    {#key game}<Fetched {load}>
        {#snippet children(loaded)}
          <div class="boards">
            {#each loaded.filter(isShown) as { board, entries } (board)}
              {const trial = $derived(getGame(game).trials?.[board])}
              <section class="card panel">
                <div class="row">
                  <h2>{trial?.title() ?? (areBots ? players('ladder') : t('rating'))}</h2>
                  {#if !areBots}<a class="button" href="{game}?mode={trial ? board : 'quick'}">
                      {shared('play')}<span class="unseen">: {trial?.title() ?? t('rating')}</span>
                    </a>{/if}
                </div>
                {#if entries.length === 0}<Empty>
                    {areBots ? players('noLadder') : t('noEntries')}
                  </Empty>{/if}
                <RankingList {entries} {trial} {areBots} />
              </section>
            {/each}
          </div>
        {/snippet}
      </Fetched>{/key}
  </div>
</Page>

<style>
  .entrants {
    flex-wrap: wrap;
  }

  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-4);
    align-items: start;
  }
</style>
