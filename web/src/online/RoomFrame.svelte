<!-- What any game's room shows: its wait, its play, or why it has closed. -->
<script lang="ts">
  import { mount, unmount, untrack, type Snippet } from 'svelte';
  import type { GameId } from '../gameIds';
  import { lastGame } from '../shell/lastGame';
  import Notice from '../shell/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { navigate, route } from '../shell/router.svelte';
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

  const LOST_AS: Record<string, 'restarting' | 'gone'> = {
    restarting: 'restarting',
    interrupted: 'gone',
    noSuchRoom: 'gone',
  };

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

  const lostAs = $derived(LOST_AS[stay.line.closed ?? 'other']);
  $effect(() => {
    // Outside the effect, which ends with this page.
    if (lostAs) queueMicrotask(() => returnToMenu(lostAs));
  });

  function returnToMenu(kind: 'restarting' | 'gone') {
    const onclose = () => void unmount(dialog);
    const dialog = mount(RoomLost, { target: document.body, props: { kind, onclose } });
    navigate(game, { replace: true });
  }

  function leave(to: string = game) {
    stay.line.say({ type: 'leave' });
    navigate(to, { replace: true });
  }
</script>

{#if stay.line.closed}
  {#if !lostAs}<Closed reason={stay.line.closed} />{/if}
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
  {#if stay.line.isBroken || isCutOff}<Toast>
      {t('reconnecting')}
    </Toast>{:else if wasSentBack}<Toast>{t('stillPlaying')}</Toast>{/if}
{/if}
