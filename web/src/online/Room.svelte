<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { onDestroy, untrack } from 'svelte';
  import type { Kit } from '../play/kit';
  import { lastGame } from '../shell/lastGame';
  import Notice from '../shell/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { navigate } from '../shell/router.svelte';
  import Closed from './Closed.svelte';
  import OnlinePlay from './OnlinePlay.svelte';
  import { t } from './text';
  import Toast from './Toast.svelte';
  import { Visit } from './visit.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  const props: { room: RoomState; kit: Kit } = $props();
  const { room: first, kit } = untrack(() => props);

  lastGame.id = kit.game;
  const visit = new Visit(first, kit.seat);
  onDestroy(() => visit.dispose());

  const isWaiting = $derived(visit.room.phase === 'waiting');
  const ownSeat = $derived(visit.room.seats[visit.seat ?? -1]);

  // In quick match no one is asked twice, and no one waits for an opponent who never comes.
  const owesReady = $derived(first.isQuick && isWaiting && ownSeat?.ready === null);
  $effect(() => {
    if (owesReady) visit.sayReady('reset');
  });
  $effect(() => {
    if (first.isQuick && isWaiting && visit.room.seats.includes(null)) {
      leave(ownSeat ? `${kit.game}?mode=quick` : kit.game);
    }
  });

  function leave(to: string = kit.game) {
    visit.line.say({ type: 'leave' });
    navigate(to, { replace: true });
  }
</script>

{#if visit.line.closed}
  <Closed reason={visit.line.closed} />
{:else}
  {#if !isWaiting}
    <OnlinePlay {kit} {visit} onleave={leave} />
  {:else if first.isQuick}
    <Page>
      <Notice title={t('found')} isBusy>
        <button class="button" onclick={() => leave()}>{t('cancel')}</button>
      </Notice>
    </Page>
  {:else}
    <Page><WaitingRoom {kit} {visit} onleave={leave} /></Page>
  {/if}
  {#if visit.line.isBroken || visit.isCutOff}<Toast>{t('reconnecting')}</Toast>{/if}
{/if}
