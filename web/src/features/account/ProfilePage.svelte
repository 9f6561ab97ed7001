<script lang="ts">
  import type { Profile } from '$generated/types/Profile';
  import { allGames } from '../shell/games';
  import { formatDate, formatNumber, formatRating } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { me, profileHref } from '../../lib/net/me.svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import ChallengeButton from '../online/challenges/ChallengeButton.svelte';
  import { gamesOnline, watchOnline } from '../online/challenges/online';
  import PeopleButton from '../online/people/PeopleButton.svelte';
  import { formatScore } from '../play/figures';
  import { playerName } from '../play/names';
  import ServerRecords from '../records/ServerRecords.svelte';
  import Page from '../shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import LineGraph from './LineGraph.svelte';
  import OpponentTotals from './OpponentTotals.svelte';
  import { t } from './text';

  const online = watchOnline();
</script>

{#snippet figure(label: string, value: string, href?: string)}
  <div>
    <dt class="soft small">{label}</dt>
    <dd>
      {#if href}<a class="link" {href}>{value}</a>{:else}{value}{/if}
    </dd>
  </div>
{/snippet}

<Page>
  <Fetched
    load={() => api<Profile>(`GET users/${encodeURIComponent(route.name)}`)}
    missing={[t('noPlayer'), t('noPlayerAdvice')]}
  >
    {#snippet children(profile)}
      {const games = $derived(gamesOnline(online.value, profile.name))}
      <div class="column">
        <div class="who">
          <div class="face">
            <Avatar level={null} isBot={profile.isBot} avatar={profile.avatar} mood="happy" />
          </div>
          <hgroup>
            <h1><bdi><Name text={playerName(profile)} /></bdi></h1>
            <p class="soft">
              {t('since', { date: formatDate(profile.registeredAt, false) })}
              {#if profile.owner}· {t('madeBy')}
                <a class="link" href={profileHref(profile.owner)}>
                  <bdi>{profile.owner}</bdi>
                </a>{/if}
              {#if games.length > 0}· <strong class="online">{t('isOnline')}</strong>{/if}
            </p>
          </hgroup>
          {#if games.length > 0}<ChallengeButton player={profile} {games} />{/if}
          {#if profile.name !== me.registered?.name}<PeopleButton
              people={[
                { player: { type: 'profile', name: profile.name }, name: playerName(profile) },
              ]}
            />{/if}
        </div>
        {#each allGames().filter((game) => !game.isSolo) as game (game.id)}
          {const played = $derived(profile.games.find((one) => one.game === game.id))}
          <section class="card panel">
            <h2>{game.title()}</h2>
            <dl>
              {@render figure(t('rating'), played?.rating ? formatRating(played.rating) : '–')}
              {@render figure(t('wins'), formatNumber(played?.wins ?? 0))}
              {@render figure(t('losses'), formatNumber(played?.losses ?? 0))}
              {#if game.chainWord}{@render figure(
                  t(`best.${game.chainWord}`),
                  String(played?.bestChain ?? 0),
                )}{/if}
              {#each played?.bests ?? [] as { trial, value, record } (trial)}
                {const title = $derived(game.trials?.[trial]?.title() ?? trial)}
                {@render figure(
                  title,
                  formatScore(value, game.trials?.[trial]?.isRace),
                  `r/${record}`,
                )}
              {/each}
            </dl>
            {#if played?.history.length}
              <LineGraph
                caption={t('graph', { count: played.ratedMatches })}
                points={played.history}
                height={200}
              />
            {:else}
              <p class="soft small">{t(profile.isBot ? 'unrated.bot' : 'unrated')}</p>
            {/if}
          </section>
        {/each}
        {#each allGames().filter((game) => game.trials?.daily && !profile.isBot) as game (game.id)}
          {const played = $derived(profile.dailies.find((one) => one.game === game.id))}
          <section class="card panel">
            <h2>{game.title()}</h2>
            <dl>
              {@render figure(t('dailiesSolved'), formatNumber(played?.solved ?? 0))}
              {@render figure(t('dailyBest'), played ? formatScore(played.bestMillis, true) : '–')}
              {@render figure(t('dailyMean'), played ? formatScore(played.meanMillis, true) : '–')}
            </dl>
          </section>
        {/each}
        <OpponentTotals name={profile.name} />
        <h2>{t('history')}</h2>
        <ServerRecords search={{ user: profile.name }} />
      </div>
    {/snippet}
  </Fetched>
</Page>

<style>
  .who {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
    align-items: center;
  }

  hgroup {
    flex: 1 1 11rem;
  }

  .online {
    color: var(--good-text);
  }

  .face {
    flex: none;
    width: 4.5rem;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: var(--space-2);
  }

  dl div {
    padding: var(--space-2);
    border-radius: var(--radius-m);
    background: var(--sunken);
    text-align: center;
  }

  dd {
    font-size: 1.5rem;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
