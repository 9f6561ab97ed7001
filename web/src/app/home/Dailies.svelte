<!-- Today's puzzle of each game, and how many days in a row the player has solved one. -->
<script lang="ts">
  import { DAY_MS, streakOf } from '../../features/shell/days';
  import { allGames } from '../../features/shell/games';
  import { visits } from '../../features/shell/saved';
  import { liveToday } from '../../features/shell/today.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { t } from './text';

  const HOUR_MS = 3_600_000;
  const games = allGames().filter(({ dailyHref }) => dailyHref);
  const isSolved = (game: string) => visits.dailies.includes(`${game} ${liveToday()}`);
  const days = $derived(visits.dailies.map((key) => Number(key.split(' ')[1])));
  const streak = $derived(streakOf(days, liveToday()));
  const hoursLeft = () => Math.ceil(((liveToday() + 1) * DAY_MS - Date.now()) / HOUR_MS);
</script>

<section class="card">
  <div>
    <h2>{t('dailies')}</h2>
    {#if streak > 0}<mark><Icon name="flame" />{t('streak', { days: streak })}</mark>{/if}
    {#if games.every(({ id }) => isSolved(id))}
      <span class="soft small">{t('nextIn', { hours: hoursLeft() })}</span>
    {/if}
  </div>
  <ul>
    {#each games as { id, title, dailyHref } (id)}
      <li>
        <a class={['button', { solved: isSolved(id) }]} href={dailyHref}>
          <Icon name={isSolved(id) ? 'check' : 'star'} />
          <span class="unseen">{isSolved(id) ? t('solved') : t('dailies')}:</span>{title()}
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section,
  div,
  mark {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }

  section {
    padding: var(--space-3) var(--space-4) var(--space-4) var(--space-5);
  }

  div {
    flex: 1 1 20rem;
  }

  mark {
    gap: var(--space-1);
    font-size: var(--text-s);
  }

  ul {
    display: grid;
    flex: 2 1 36rem;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-3) var(--space-2);
  }

  a {
    width: 100%;
    padding: 0;
  }

  a:not(.solved) :global(svg) {
    fill: var(--yellow);
    stroke: var(--outline);
    stroke-width: 1.6;
  }

  .solved {
    --edge: var(--advice);

    background: var(--best);
    color: var(--outline);
  }

  @media (width < 40rem) {
    section {
      padding-left: var(--space-4);
    }

    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
