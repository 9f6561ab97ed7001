<script lang="ts">
  import CodeBox from '../../features/online/CodeBox.svelte';
  import LiveMatches from '../../features/online/LiveMatches.svelte';
  import { allGames } from '../../features/shell/games';
  import { t } from '../../lib/i18n';
  import { me } from '../../lib/net/me.svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Loaded from '../../lib/ui/Loaded.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import { hasSimd } from '../../lib/ui/simd';
  import Dailies from './Dailies.svelte';
  import GameCard from './GameCard.svelte';
  import Greeting from './Greeting.svelte';
  import RunningEvents from './RunningEvents.svelte';

  const NOTICE_POLL_MS = 30_000;
  /** Each link's address, its name and its toys. */
  const TOGETHER = [
    ['party', 'mode.party', [1, 2, 5]],
    ['events', 'events', [4, 9, 11]],
  ] as const;

  $effect(() => {
    const timer = setInterval(() => document.hidden || me.refresh(), NOTICE_POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="home column">
  <Greeting />
  {#if me.site.notice}<Loaded
      component={() => import('../../lib/net/site/SiteNotice.svelte')}
    />{/if}
  {#if !hasSimd()}<Notice title={t('noSimd')} advice={t('noSimdAdvice')} />{/if}
  <div class="games">
    {#each allGames() as game (game.id)}<GameCard {game} />{/each}
  </div>
  <Dailies />
  <div class="together">
    {#each TOGETHER as [href, name, cast] (href)}
      <a class="card row liftable" {href}>
        <div>
          <h2>{t(name)}</h2>
          <p class="soft small">{t(`${name}.about`)}</p>
        </div>
        <span>
          {#each cast as avatar (avatar)}<Avatar level={null} {avatar} />{/each}
        </span>
      </a>
    {/each}
    <div class="card"><CodeBox /></div>
  </div>
  <RunningEvents />
  <LiveMatches />
</div>

<style>
  .home {
    align-content: center;
    row-gap: clamp(var(--space-3), 2.4vh, var(--space-5));
  }

  @media (width >= 78rem) {
    :global(:root:has(.home)) {
      --page-width: min(96rem, 94vw);
    }
  }

  .games {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-4) clamp(var(--space-3), 2vw, var(--space-4));
  }

  .together {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-4);
  }

  .together > * {
    align-content: center;
    padding: var(--space-3) var(--space-4) var(--space-3) var(--space-5);
  }

  span {
    display: grid;
    flex: none;
    grid-template-columns: repeat(3, 2.4rem);
  }

  @media (width < 46rem) and (orientation: portrait) {
    .games {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
