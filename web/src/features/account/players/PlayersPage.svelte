<!-- The bots and people who can be challenged to one game, and that game's ladder. -->
<script lang="ts">
  import type { OnlineBot } from '$generated/types/OnlineBot';
  import { formatRating, t as shared } from '../../../lib/i18n';
  import Form from '../../../lib/net/Form.svelte';
  import { me } from '../../../lib/net/me.svelte';
  import { explain } from '../../../lib/net/text';
  import { navigate, route, withQuery } from '../../../lib/router/router.svelte';
  import Choice from '../../../lib/ui/Choice.svelte';
  import Empty from '../../../lib/ui/Empty.svelte';
  import ChallengeButton from '../../online/challenges/ChallengeButton.svelte';
  import { versusGames, watchOnline } from '../../online/challenges/online';
  import type { Player } from '../../play/names';
  import { getGame, lastGame } from '../../shell/games';
  import Page from '../../shell/Page.svelte';
  import Ladder from './Ladder.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import { t } from './text';

  const online = watchOnline();
  const ids = versusGames().map(({ id }) => id);

  /** Someone who comes from a bot's own link should find that bot. The choice then stays put. */
  let usual: string | undefined = $state();
  $effect(() => {
    const withBots = online.value?.bots.map((bot) => bot.game);
    if (withBots) usual ??= withBots.includes(lastGame.id) ? lastGame.id : (withBots[0] ?? '');
  });

  const game = $derived(
    [route.query.get('game'), usual, lastGame.id, ...ids].find((id) => id && ids.includes(id)) ??
      '',
  );
  const bots = $derived(online.value?.bots.filter((bot) => bot.game === game));
  const people = $derived(online.value?.people);

  function describe({ rating, isBusy, isOnLadder }: OnlineBot): string {
    return [
      rating && formatRating(rating),
      t(isBusy ? 'busy' : 'free'),
      isOnLadder && t('onLadder'),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet row(player: Player, note?: string)}
  <PlayerRow {player} {note}><ChallengeButton {player} games={[getGame(game)]} /></PlayerRow>
{/snippet}

<Page>
  <div class="column">
    <h1>{shared('players')}</h1>
    <Choice
      label={shared('game')}
      options={versusGames().map(({ id, title }) => [id, title()])}
      bind:value={() => game, (game) => navigate(withQuery({ game }), { replace: true })}
      isStacked
      isUnlabelled
    />
    {#if online.failure}<p class="warning" role="alert">{explain(online.failure)}</p>{/if}
    {#if bots && people}
      <div class="halves">
        <div class="column">
          <section class="card panel">
            <h2>{t('bots')}</h2>
            {#if bots.length === 0}
              <Empty>{t('noBots')}</Empty>
            {:else}
              <ul>
                {#each bots as bot (bot.name)}
                  {@render row({ name: bot.name, isBot: true }, describe(bot))}
                {/each}
              </ul>
            {/if}
            <a class="link" href="account">{t('getBot')}</a>
          </section>
          <section class="card panel">
            <h2>{t('people')}</h2>
            {#if !me.user}
              <!-- The server names people only to someone who has a session. -->
              <Form label={t('showPeople')} isPrimary={false} onsubmit={() => me.ensure()}>
                <p class="soft small">{t('showPeople.advice')}</p>
              </Form>
            {:else if people.length === 0}
              <Empty>{t('noPeople')}</Empty>
            {:else}
              <ul>
                {#each people as name, index (name)}{@render row({
                    name,
                    avatar: online.value?.avatars[index],
                  })}{/each}
              </ul>
            {/if}
          </section>
        </div>
        <div class="column">
          {#key game}<Ladder {game} />{/key}
        </div>
      </div>
    {/if}
  </div>
</Page>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-4);
  }

  .link {
    justify-self: center;
  }
</style>
