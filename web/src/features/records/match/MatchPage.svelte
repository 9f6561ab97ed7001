<script lang="ts">
  import type { Match } from '$generated/types/Match';
  import type { Snippet } from 'svelte';
  import { formatDate } from '../../../lib/i18n';
  import Fetched from '../../../lib/net/Fetched.svelte';
  import { route } from '../../../lib/router/router.svelte';
  import { formatDuration } from '../../play/clock';
  import Page from '../../shell/Page.svelte';
  import { gameTitle, modeTitle } from '../text';
  import { fetchMatch } from './load';
  import MatchFigures from './MatchFigures.svelte';
  import RoundPlaces from './RoundPlaces.svelte';
  import Scoreboard from '../../online/scoreboard/Scoreboard.svelte';
  import { describeFormat, t } from './text';
  import { roundsOf } from './totals';

  /** The study feature draws the worst moments. It imports this feature, so the app passes them in. */
  const { moments }: { moments: Snippet<[Match]> } = $props();

  const id = route.name;

  function isCutShort({ entry: { isOver, scoring, goal, players } }: Match): boolean {
    return isOver && scoring === 'wins' && players.every(({ wins }) => wins < (goal ?? 0));
  }

  function hasUnlistedWins(match: Match): boolean {
    return match.entry.players.some(({ wins }, player) => {
      const won = roundsOf(match, player).filter(({ record, seat }) => record.places[seat] === 1);
      return wins > won.length;
    });
  }
</script>

<Page>
  <Fetched load={() => fetchMatch(id)} missing={[t('noMatch'), t('noMatchAdvice')]}>
    {#snippet children(match)}
      {const { entry } = $derived(match)}
      <div class="column">
        <hgroup>
          <h1>{gameTitle(entry.game, entry.players)} · {modeTitle(entry)}</h1>
          <p class="soft">
            {formatDate(entry.playedAt)} · {describeFormat(entry)} · {formatDuration(entry.frames)}
          </p>
        </hgroup>
        <section class="card panel score" aria-label={t('match')}>
          <Scoreboard {entry} />
          {#if !entry.isOver}<p class="warning small">{t('unfinishedAdvice')}</p>{/if}
          {#if entry.byForfeit}<p class="soft small">{t('byForfeit')}</p>
          {:else if isCutShort(match)}<p class="soft small">{t('cutShort')}</p>{/if}
          {#if hasUnlistedWins(match)}<p class="soft small">{t('carried')}</p>{/if}
        </section>
        <div class="tables"><RoundPlaces {match} /><MatchFigures {match} /></div>
        {@render moments(match)}
      </div>
    {/snippet}
  </Fetched>
</Page>

<style>
  .score {
    padding-block: var(--space-5);
    text-align: center;
  }

  .tables {
    display: flex;
    flex-wrap: wrap;
    gap: inherit;
  }

  .tables > :global(*) {
    flex: 1 1 auto;
    min-width: min(100%, 24rem);
  }
</style>
