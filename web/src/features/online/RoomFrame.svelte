<!-- What any game's room shows: its wait, its play, or why it has closed. -->
<script lang="ts">
  import { mount, unmount, untrack, type Snippet } from 'svelte';
  import { me } from '../account/me.svelte';
  import type { GameId } from '../../app/gameIds';
  import { lastGame } from '../shell/lastGame';
  import Notice from '../../lib/ui/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { guardLeaving, navigate, route } from '../../lib/router/router.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { newsOfMatch, plainNews, type News } from './absence';
  import Closed from './Closed.svelte';
  import RoomLost from './RoomLost.svelte';
  import type { Stay } from './stay.svelte';
  import { t } from './text';
  import Toast from './Toast.svelte';

  interface Props {
    game: GameId;
    stay: Stay;
    /** The socket is open, but says nothing. */
    isCutOff?: boolean;
    waiting: Snippet<[leave: () => void]>;
    playing: Snippet<[leave: (to?: string) => void]>;
  }
  const { game, stay, isCutOff = false, waiting, playing }: Props = $props();

  const ROOM_IS_GONE = ['restarting', 'interrupted', 'noSuchRoom'];
  const NOTICE_MS = 5000;

  let wasSentBack = $state(route.query.has('running'));
  setTimeout(() => (wasSentBack = false), NOTICE_MS);

  lastGame.id = untrack(() => game);

  const { room } = $derived(stay);
  const isWaiting = $derived(room.phase === 'waiting');
  const ownSeat = $derived(room.seats[stay.seat ?? -1]);

  // In quick match no one is asked twice, and no one waits for an opponent who never comes.
  const owesReady = $derived(room.isQuick && isWaiting && ownSeat?.ready === null);
  $effect(() => {
    if (owesReady) stay.sayReady('reset');
  });
  $effect(() => {
    const isShort = room.options.table ? !room.seats.some(Boolean) : room.seats.includes(null);
    if (room.isQuick && isWaiting && isShort) leave(ownSeat ? `${game}?mode=quick` : game);
  });

  let userId: number | undefined = $state();
  $effect(() => {
    userId ??= me.user?.id;
  });
  // A running match goes on over the socket that it has.
  const isLoggedOut = $derived(userId !== undefined && me.user?.id !== userId && !stay.isInMatch);

  const isGone = $derived(ROOM_IS_GONE.includes(stay.line.closed ?? ''));
  $effect(() => {
    // Outside the effect, which ends with this page.
    if (isGone) queueMicrotask(() => void tellOfEnd());
    else if (stay.hasLostSeat) queueMicrotask(() => void tellOfLostSeat());
  });

  let isAsking = $state(false);
  $effect(() => {
    if (stay.isInMatch && !stay.line.closed) return guardLeaving(() => (isAsking = true));
    isAsking = false;
  });

  async function tellOfEnd() {
    const { closed, hasHeard } = stay.line;
    const kind = closed === 'interrupted' ? 'gone' : closed === 'restarting' ? closed : 'emptied';
    const news = stay.isInMatch && !hasHeard ? newsOfMatch(stay) : plainNews(kind);
    navigate(game, { replace: true });
    tell(await news);
  }

  async function tellOfLostSeat() {
    await me.refresh();
    if (isLoggedOut) return;
    const news = newsOfMatch(stay);
    navigate(game, { replace: true });
    tell(await news);
  }

  function tell(news: News) {
    const onclose = () => void unmount(dialog);
    const dialog = mount(RoomLost, { target: document.body, props: { news, onclose } });
  }

  function leave(to: string = game) {
    stay.line.say({ type: 'leave' });
    navigate(to, { replace: true });
  }
</script>

{#if stay.line.closed}
  {#if !isGone}<Closed reason={stay.line.closed} />{/if}
{:else if isLoggedOut}
  <Closed reason="notLoggedIn" />
{:else}
  {#if !isWaiting}
    {@render playing(leave)}
  {:else if room.isQuick}
    <Page>
      <Notice title={t('found')} isBusy>
        <button class="button" onclick={() => leave()}>{t('cancel')}</button>
      </Notice>
    </Page>
  {:else}
    <Page>{@render waiting(leave)}</Page>
  {/if}
  {#if isAsking}
    <Dialog title={t('askToLeave')} oncancel={() => (isAsking = false)} isWary>
      <p>
        {t(room.options.table ? 'leavingTable' : room.isRated ? 'leavingRated' : 'leavingDuel')}
      </p>
      <button class="button primary" onclick={() => (isAsking = false)}>{t('backToGame')}</button>
      <button class="button" onclick={() => leave()}>
        {t(room.options.table ? 'leave' : 'forfeit')}
      </button>
    </Dialog>
  {/if}
  {#if stay.line.isBroken || isCutOff}<Toast>
      {t('reconnecting')}
    </Toast>{:else if wasSentBack}<Toast>{t('stillPlaying')}</Toast>{/if}
{/if}
