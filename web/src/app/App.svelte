<script lang="ts">
  import { gameIds, type PageId } from './gameIds';
  import { games, withRules, type Lazy } from './games';
  import { t } from '../lib/i18n';
  import { language } from '../lib/i18n/translator';
  import { noteArrival } from '../lib/net/offline/versions';
  import { openFile } from '../features/records/dropped.svelte';
  import { settings } from '../lib/storage/settings';
  import Home from './Home.svelte';
  import { lastGame } from '../features/shell/lastGame';
  import Loaded from '../lib/ui/Loaded.svelte';
  import Notice from '../lib/ui/Notice.svelte';
  import Page from '../features/shell/Page.svelte';
  import { followLink, route } from '../lib/router/router.svelte';

  const study = { title: () => t('study'), page: () => import('../features/study/StudyPage.svelte') };
  const pages: Record<PageId, { title: () => string; page: Lazy }> = {
    records: { title: () => t('records'), page: () => import('../features/records/RecordsPage.svelte') },
    rankings: { title: () => t('rankings'), page: () => import('../features/account/RankingsPage.svelte') },
    account: { title: () => t('account'), page: () => import('../features/account/AccountPage.svelte') },
    study,
    'study/*': study,
    'r/*': { title: () => t('replay'), page: () => import('../features/records/ViewerPage.svelte') },
    'u/*': { title: () => route.name, page: () => import('../features/account/ProfilePage.svelte') },
    'room/*': { title: () => t('room'), page: () => import('../features/online/RoomPage.svelte') },
  };

  const gameId = $derived(gameIds.find((id) => id === route.path));
  const pattern = $derived(route.path.replace(/\/[^/]+$/, '/*'));
  const shown = $derived(
    gameId ? games[gameId] : Object.entries(pages).find(([id]) => id === pattern)?.[1],
  );

  $effect(() => {
    lastGame.id = gameId ?? lastGame.id;
    document.documentElement.lang = language();
    document.documentElement.dataset.theme = settings.theme;
    document.title = shown ? `${shown.title()} · ${t('siteName')}` : t('siteName');
  });

  $effect(() => noteArrival(route.query.size === 0 && (!!gameId || route.path === '')));

  function takeFile(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') openFile(event.dataTransfer.files[0]);
  }
</script>

<svelte:document onclick={followLink} ondragover={takeFile} ondrop={takeFile} />

{#if shown}
  {#key route.path}
    <Loaded component={gameId ? () => withRules(games[gameId], shown.page) : shown.page}>
      {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
    </Loaded>
  {/key}
{:else if route.path === ''}
  <Page><Home /></Page>
{:else}
  <Page>
    <Notice title={t('notFound')} advice={t('notFoundAdvice')}>
      <a class="button primary" href="../features/shell/">{t('goHome')}</a>
    </Notice>
  </Page>
{/if}
