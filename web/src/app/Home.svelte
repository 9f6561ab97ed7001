<script lang="ts">
  import LinkCard from '../features/menu/LinkCard.svelte';
  import { allGames } from '../features/shell/games';
  import { t } from '../lib/i18n';
  import Activity from '../features/online/Activity.svelte';
  import LiveMatches from '../features/online/LiveMatches.svelte';
  import { me } from '../lib/net/me.svelte';
  import { hasSimd } from '../lib/ui/simd';
  import Icon from '../lib/ui/Icon.svelte';
  import Loaded from '../lib/ui/Loaded.svelte';
  import Notice from '../lib/ui/Notice.svelte';

  const NOTICE_POLL_MS = 30_000;

  $effect(() => {
    const timer = setInterval(() => document.hidden || me.refresh(), NOTICE_POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="home">
  <hgroup>
    <h1>{t('headline')}</h1>
    <p class="soft">{t('tagline')}</p>
  </hgroup>
  {#if me.site.notice}<Loaded component={() => import('../lib/net/site/SiteNotice.svelte')} />{/if}
  {#if !hasSimd()}<Notice title={t('noSimd')} advice={t('noSimdAdvice')} />{/if}
  {#each allGames() as game (game.id)}
    <article class="card">
      <div class="window">
        {#if game.miniature && hasSimd()}<Loaded component={game.miniature} />{/if}
      </div>
      <div class="label">
        <h2>{game.title()}</h2>
        <p>{game.blurb()}</p>
        <ul>
          {#each game.features() as feature (feature)}<li>{feature}</li>{/each}
        </ul>
        {#if !game.isSolo}<Activity game={game.id} />{/if}
        <a class="button primary" href={game.id}>
          <Icon name="play" />{t('play')}<span class="unseen">{game.title()}</span>
        </a>
      </div>
    </article>
  {/each}
  <div class="together">
    <LinkCard href="party" title={t('mode.party')} about={t('mode.party.about')} />
    <LinkCard
      href="events"
      title={t('events')}
      about={t('events.about')}
      faces={[null, null, null, null]}
    />
  </div>
  <LiveMatches />
</div>

<style>
  .home {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: clamp(var(--space-4), 3.5vh, var(--space-6));
    align-content: center;
  }

  /* Four cards fit in one row. */
  @media (width >= 78rem) {
    :global(:root:has(.home)) {
      --page-width: min(100rem, 94vw);
    }

    .home {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      column-gap: var(--space-4);
    }
  }

  .home > :global(:not(article)) {
    grid-column: 1 / -1;
  }

  .together {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  .together > :global(*) {
    flex: 1 1 24rem;
  }

  hgroup {
    display: grid;
    gap: var(--space-2);
    text-align: center;
  }

  h1 {
    font-size: var(--text-hero);
    font-weight: 700;
  }

  hgroup p {
    font-size: clamp(var(--text-m), 2vw, var(--text-l));
  }

  article {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow: hidden;
    transition: translate 200ms var(--bounce);
  }

  article:hover {
    translate: 0 -4px;
  }

  .window {
    display: grid;
    place-items: center;
    aspect-ratio: 7 / 4;
    background: repeating-conic-gradient(var(--accent-wash) 0 10deg, var(--sunken) 0 20deg);
  }

  .window:not(:has(:global([role='alert']))) {
    container-type: size;
  }

  /* A button sits above the link that covers the card. */
  .window :global(button) {
    position: relative;
    z-index: 1;
  }

  .label {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-4) clamp(var(--space-4), 2vw, var(--space-5)) var(--space-5);
  }

  h2 {
    color: var(--accent-text);
    font-size: var(--text-xl);
    font-weight: 700;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
  }

  li {
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-pill);
    background: var(--sunken);
    font-size: var(--text-s);
  }

  /* The whole card is the link. A transform or a filter would shrink the link to the button. */
  a.button {
    margin-top: auto;
    filter: none;
    translate: none;
  }

  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
</style>
