<!-- The frame of any game's room. It shows the waiting room, the play, or why the room closed. -->
<script lang="ts">
  import { mount, unmount, untrack, type Snippet } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import { me } from '../../lib/net/me.svelte';
  import { lastGame } from '../shell/games';
  import { noteOpened } from '../shell/saved';
  import Notice from '../../lib/ui/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { guardLeaving, navigate, route } from '../../lib/router/router.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import {
    fetchOutcome,
    noticeOf,
    noticeOfMatch,
    plainNotice,
    type RoomEndNotice,
  } from './roomEnd';
  import { keepQuiet } from './challenges/quiet.svelte';
  import ConnectionClosed from './ConnectionClosed.svelte';
  import EventCall from './EventCall.svelte';
  import RoomEndDialog from './RoomEndDialog.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { setKnowsEnding } from './knownEnding';
  import { getReloadRoom } from './roomScreen';
  import { t } from './text';
  import Toast from '../play/Toast.svelte';

  interface Props {
    game: string;
    connection: RoomConnection;
    /** Whether the socket is open but no messages arrive. */
    isCutOff?: boolean;
    waiting: Snippet<[leave: () => void]>;
    playing: Snippet<[leave: (to?: string) => void]>;
  }
  const { game, connection, isCutOff = false, waiting, playing }: Props = $props();

  /** How long the result of an event's match is shown. */
  const RESULT_MS = 6000;
  const NOTICE_MS = 5000;

  let wasSentBack = $state(route.query.has('running'));
  setTimeout(() => (wasSentBack = false), NOTICE_MS);

  lastGame.id = untrack(() => game);
  noteOpened(lastGame.id);

  const { room, own } = $derived(connection);
  const isWaiting = $derived(room.phase === 'waiting');

  // In an event and in quick match, players are ready at once. In quick match they rejoin the queue if the opponent has left.
  const needsReady = $derived((room.isQuick || !!room.event) && isWaiting && own?.ready === null);
  $effect(() => {
    if (needsReady) connection.sendReady('reset');
  });
  $effect(() => {
    const isShort = room.options.table ? !room.seats.some(Boolean) : room.seats.includes(null);
    if (room.isQuick && isWaiting && isShort) leave(own ? `${game}?mode=quick` : game);
  });

  let userId: number | undefined = $state();
  $effect(() => {
    userId ??= me.user?.id;
  });
  // A running match continues on its open socket after a logout.
  const isLoggedOut = $derived(
    userId !== undefined && me.user?.id !== userId && !connection.isInMatch,
  );

  // An admin may have renamed this player.
  const seatName = $derived(own?.name);
  $effect(() => {
    if (seatName !== undefined) untrack(() => me.user && seatName !== me.user.name && me.refresh());
  });

  const isGone = $derived(connection.hasLostMatch);
  const isOver = $derived(room.phase === 'over');
  const eventCode = $derived(room.event?.code);
  const backToEvent = () => navigate(`e/${eventCode}`, { replace: true });

  // An event's page says what comes next, whatever has become of the match.
  $effect(() => {
    if (!eventCode || !(isGone || isOver)) return;
    const timer = setTimeout(backToEvent, isGone ? 0 : RESULT_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (eventCode) return;
    // These run outside the effect, which is destroyed with this page.
    if (isGone) queueMicrotask(() => void reportRoomEnd());
    else if (connection.hasLostSeat) queueMicrotask(() => void reportLostSeat());
    else if (connection.mayHaveMissedEnding) queueMicrotask(() => void reportMissedEnding());
  });

  const reloadRoom = getReloadRoom();
  const hasChangedGame = $derived(connection.socket.closed === 'gameChanged');
  $effect(() => {
    if (hasChangedGame) untrack(reloadRoom);
  });

  /** The play and its dialogs wait while a notice is read, since they would open on top of it. */
  let isTelling = $state(false);

  const isCommitted = $derived(
    connection.isInMatch || (isWaiting && !!own && (room.isQuick || !!room.event)),
  );
  $effect(() => (isCommitted && !connection.socket.closed ? keepQuiet() : undefined));

  let isAsking = $state(false);
  $effect(() => {
    if (connection.isInMatch && !connection.socket.closed)
      return guardLeaving(() => (isAsking = true));
    isAsking = false;
  });

  async function reportRoomEnd() {
    const { closed, hasReceived } = connection.socket;
    const kind = closed === 'interrupted' ? 'gone' : closed === 'restarting' ? closed : 'emptied';
    const notice =
      connection.isInMatch && !hasReceived ? noticeOfMatch(connection) : plainNotice(kind);
    navigate(game, { replace: true });
    showNotice(await notice);
  }

  async function reportLostSeat() {
    await me.refresh();
    if (isLoggedOut) return;
    const notice = noticeOfMatch(connection);
    // In a private room, the player can sit down again.
    if (room.isQuick) navigate(game, { replace: true });
    else connection.hasLostSeat = false;
    showNotice(await notice);
  }

  async function reportMissedEnding() {
    connection.mayHaveMissedEnding = false;
    await me.loaded;
    const outcome = me.user && (await fetchOutcome(connection.room.code).catch(() => null));
    if (outcome) showNotice(noticeOf(outcome));
  }

  function showNotice(notice: RoomEndNotice) {
    setKnowsEnding(connection.room.code, true);
    isTelling = true;
    const onclose = () => {
      isTelling = false;
      void unmount(dialog);
    };
    const dialog = mount(RoomEndDialog, { target: document.body, props: { notice, onclose } });
  }

  function leave(to = eventCode ? `e/${eventCode}?from=${room.code}` : game) {
    connection.leave();
    navigate(to, { replace: true });
  }
</script>

{#if connection.socket.closed}
  {#if !isGone && !hasChangedGame}<ConnectionClosed reason={connection.socket.closed} />{/if}
{:else if isLoggedOut}
  <ConnectionClosed reason="notLoggedIn" />
{:else}
  {#if !isWaiting && isTelling && !connection.isInMatch}
    <Page><h1>{shared('room')} {room.code}</h1></Page>
  {:else if !isWaiting}
    {@render playing(leave)}
  {:else if room.event}
    <Page><EventCall {connection} onleave={leave} /></Page>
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
    <Dialog title={t('askToLeave')} oncancel={() => (isAsking = false)} ignoresStrayInput>
      <p>
        {t(room.options.table ? 'leavingTable' : room.isRated ? 'leavingRated' : 'leavingDuel')}
      </p>
      <button class="button primary" onclick={() => (isAsking = false)}>{t('backToGame')}</button>
      <button class="button" onclick={() => leave()}>
        {t(room.options.table ? 'leave' : 'forfeit')}
      </button>
    </Dialog>
  {/if}
  {#if connection.socket.isBroken || isCutOff}<Toast>
      {t('reconnecting')}
    </Toast>{:else if wasSentBack}<Toast>{t('stillPlaying')}</Toast>{/if}
{/if}
