<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { setPracticeAids } from '../features/play/practiceAids';
  import type { Lazy } from '../lib/ui/lazy';
  import type { PageId } from './pageIds';
  import { t } from '../lib/i18n';
  import { language } from '../lib/i18n/translator';
  import { updateAtMenu } from '../lib/net/offline/versions';
  import { openFile } from '../features/records/openedFile.svelte';
  import { me } from '../lib/net/me.svelte';
  import { device } from '../lib/storage/device.svelte';
  import { settings } from '../lib/storage/settings';
  import Home from './home/Home.svelte';
  import { LESSON, openGame } from '../features/shell/opening';
  import { findGame, lastGame, withRules } from '../features/shell/games';
  import Loaded from '../lib/ui/Loaded.svelte';
  import Notice from '../lib/ui/Notice.svelte';
  import Page from '../features/shell/Page.svelte';
  import { followLink, navigate, route } from '../lib/router/router.svelte';

  const study = {
    title: () => t('study'),
    page: () => import('../features/study/StudyPage.svelte'),
  };
  const pages: Record<PageId, { title: () => string; page: Lazy }> = {
    records: {
      title: () => t('records'),
      page: () => import('../features/records/RecordsPage.svelte'),
    },
    progress: {
      title: () => t('progress'),
      page: () => import('../features/account/progress/ProgressPage.svelte'),
    },
    rankings: {
      title: () => t('rankings'),
      page: () => import('../features/account/RankingsPage.svelte'),
    },
    players: {
      title: () => t('players'),
      page: () => import('../features/account/players/PlayersPage.svelte'),
    },
    account: {
      title: () => t('account'),
      page: () => import('../features/account/AccountPage.svelte'),
    },
    events: {
      title: () => t('events'),
      page: () => import('../features/events/EventsPage.svelte'),
    },
    'e/*': { title: () => t('events'), page: () => import('../features/events/EventPage.svelte') },
    'screen/*': {
      title: () => t('events'),
      page: () => import('../features/events/screen/ScreenPage.svelte'),
    },
    admin: { title: () => t('admin'), page: () => import('../features/admin/AdminPage.svelte') },
    study,
    'study/*': study,
    'r/*': { title: () => t('replay'), page: () => import('./RecordRoute.svelte') },
    'm/*': { title: () => t('records'), page: () => import('./MatchRoute.svelte') },
    'u/*': {
      title: () => route.name,
      page: () => import('../features/account/ProfilePage.svelte'),
    },
    'room/*': { title: () => t('room'), page: () => import('../features/online/RoomPage.svelte') },
  };

  setPracticeAids(() => import('../features/study/practice/aids'));

  const game = $derived(findGame(route.path));
  const pattern = $derived(route.path.replace(/\/[^/]+$/, '/*'));
  const tutorial = $derived(route.query.get('mode') === LESSON ? game?.tutorial?.page : undefined);
  const shown = $derived(game ?? Object.entries(pages).find(([id]) => id === pattern)?.[1]);
  /** A page opens afresh for another player. These deal with that themselves. */
  const owner = $derived(['account', 'admin', 'room/*'].includes(pattern) ? '' : device.space);

  /** A projector shows no challenges, whoever has logged in there. */
  const challengeable = $derived(
    me.needsInvitation || me.banned || pattern === 'screen/*' ? undefined : me.registered?.id,
  );
  const loadChallenges = () =>
    import('../features/online/challenges/IncomingChallenges.svelte').catch(() => null);

  // When the player changes in another tab, no game or daily clock may start for the next one.
  let isPlayerKnown = false;
  void me.loaded.then(tick).then(() => (isPlayerKnown = true));
  $effect.pre(() => {
    void device.space;
    untrack(() => isPlayerKnown && game && navigate(game.id, { replace: true }));
  });

  $effect.pre(() => {
    if (game && !me.needsInvitation) untrack(() => openGame(game));
  });

  $effect(() => {
    if (game && !game.isParty) lastGame.id = game.id;
    document.documentElement.lang = language();
    document.documentElement.dataset.theme = settings.theme;
    const site = me.site.name || t('siteName');
    document.title = shown ? `${shown.title()} · ${site}` : site;
  });

  $effect(() => updateAtMenu(route.query.size === 0 && (!!game || route.path === '')));

  function takeFile(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') openFile(event.dataTransfer.files[0]);
  }
</script>

<svelte:document onclick={followLink} ondragover={takeFile} ondrop={takeFile} />

{#if me.needsInvitation && pattern !== 'admin'}
  <Loaded component={() => import('../features/admin/Door.svelte')} />
{:else if shown}
  {#key `${route.path} ${owner} ${!tutorial}`}
    <Loaded component={game ? () => withRules(game, tutorial ?? shown.page) : shown.page}>
      {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
    </Loaded>
  {/key}
{:else if route.path === ''}
  <Page><Home /></Page>
{:else}
  <Page>
    <Notice title={t('notFound')} advice={t('notFoundAdvice')}>
      <a class="button primary" href="./">{t('goHome')}</a>
    </Notice>
  </Page>
{/if}

{#if challengeable !== undefined}
  {#key challengeable}
    {#await loadChallenges() then incoming}
      {#if incoming}<incoming.default />{/if}
    {/await}
  {/key}
{/if}
