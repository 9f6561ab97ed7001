<!-- The header and footer around every page, except a game in play. -->
<script module lang="ts">
  // One `Page` replaces another while a page loads, and an open settings sheet must stay open.
  let showsSettings = $state(false);
  let mountedPages = 0;
  const menuTheme = () => import('./music');
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Music from '../../lib/audio/Music.svelte';
  import { t } from '../../lib/i18n';
  import { language } from '../../lib/i18n/translator';
  import { me } from '../../lib/net/me.svelte';
  import { settings } from '../../lib/storage/settings';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import Loaded from '../../lib/ui/Loaded.svelte';
  import logo from '../../lib/ui/logo.svg';
  import MuteButton from './MuteButton.svelte';
  import Nav from './Nav.svelte';
  import SettingsSheet from './SettingsSheet.svelte';

  const { children }: { children: Snippet } = $props();

  const otherLanguage = $derived(language() === 'ja' ? 'en' : 'ja');

  onMount(() => {
    mountedPages++;
    return () => {
      mountedPages--;
      setTimeout(() => (showsSettings &&= mountedPages > 0));
    };
  });
</script>

<Music theme={menuTheme} isMenu />

<div class="shop">
  <header class="page">
    <a href="./" class={{ named: me.site.name }} aria-label={me.site.name || t('home')}>
      <img src={logo} alt="" /><bdi>{me.site.name || t('siteName')}</bdi>
    </a>
    {#if !me.needsInvitation}<Nav />{/if}
    <button
      class="button language"
      lang={otherLanguage}
      onclick={() => (settings.language = otherLanguage)}
    >
      {t('switchLanguage')}
    </button>
    <MuteButton />
    <IconButton icon="settings" label={t('settings')} onclick={() => (showsSettings = true)} />
    {#if me.banned}<div class="ban">
        <Loaded component={() => import('../../lib/net/site/BanNotice.svelte')} />
      </div>{/if}
  </header>
  <main class="page">{@render children()}</main>
  <footer class="page soft">{t('footer')}</footer>
</div>

{#if showsSettings}<SettingsSheet onclose={() => (showsSettings = false)} />{/if}

<style>
  .shop {
    --stripe: clamp(2rem, 4vw, 3.25rem);
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  /* This is the striped band at the top. */
  .shop::before {
    height: calc(var(--stripe) * 0.85);
    background: linear-gradient(90deg, var(--accent) 50%, var(--awning) 50%) 0 /
      calc(2 * var(--stripe));
    content: '';
    mask:
      linear-gradient(#000 0 0) top / 100% 42% no-repeat,
      radial-gradient(closest-side, #000 97%, transparent) left bottom / var(--stripe) var(--stripe)
        repeat-x;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    padding-block: var(--space-4);
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-right: auto;
    border-radius: var(--radius-s);
    font-size: clamp(1.4rem, 4vw, 1.8rem);
    font-weight: 700;
  }

  .named {
    flex: 1 1 0;
    min-width: min(11rem, 30%);
    font-size: clamp(1rem, 2.5vw, 1.3rem);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .named bdi {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .ban {
    flex-basis: 100%;
    order: 2;
  }

  img {
    flex: none;
    width: 1.55em;
    transition: rotate 700ms ease-out;
  }

  a:hover img {
    rotate: 1turn;
  }

  .language {
    padding: 0 0.9em;
    font-size: var(--text-s);
  }

  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  footer {
    padding-block: var(--space-5);
    font-size: var(--text-s);
    text-align: center;
  }
</style>
