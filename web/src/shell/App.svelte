<script lang="ts">
  import { gameIds } from '../gameIds';
  import { games } from '../games';
  import { t } from '../i18n';
  import { language } from '../i18n/translator';
  import { settings } from '../storage/settings';
  import Home from './Home.svelte';
  import Loaded from './Loaded.svelte';
  import Notice from './Notice.svelte';
  import Page from './Page.svelte';
  import { followLink, route } from './router.svelte';

  const gameId = $derived(gameIds.find((id) => id === route.path));

  $effect(() => {
    document.documentElement.lang = language();
    document.documentElement.dataset.theme = settings.theme;
    document.title = gameId ? `${games[gameId].title()} · ${t('siteName')}` : t('siteName');
  });
</script>

<svelte:document onclick={followLink} />

{#if gameId}
  <Loaded component={games[gameId].page}>
    {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
  </Loaded>
{:else if route.path === ''}
  <Page><Home /></Page>
{:else}
  <Page>
    <Notice title={t('notFound')} advice={t('notFoundAdvice')}>
      <a class="button primary" href="./">{t('goHome')}</a>
    </Notice>
  </Page>
{/if}
