<!-- Says whom the player meets next, and takes them there when it is time. -->
<script lang="ts">
  import type { EventPairing } from '$generated/types/EventPairing';
  import type { RoomState } from '$generated/types/RoomState';
  import { jingles } from '../../lib/audio/jingles';
  import { api } from '../../lib/net/api';
  import { navigate, route } from '../../lib/router/router.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import { loadRoomScreen } from '../online/roomScreen';
  import { isTaken } from '../online/seats';
  import type { LiveEvent } from './event.svelte';
  import Face from './Face.svelte';
  import { pairingTitle, raceTitle, t } from './text';

  const { event, pairing }: { event: LiveEvent; pairing: EventPairing } = $props();

  const RETRY_MS = 1000;

  const { head } = $derived(event);
  const { id, room } = $derived(pairing);
  const own = $derived(event.role.player ?? -1);
  const seat = $derived(pairing.numbers.indexOf(own));
  const others = $derived(
    pairing.numbers.filter((one, at) => one !== own && !pairing.done.includes(at)),
  );
  const seconds = $derived(Math.ceil((pairing.startsAt - event.now) / 1000));
  /** The player has come back from this room on purpose, so it is they who choose when to return. */
  const isStaying = $derived(route.query.get('from') === room);
  let isInAHurry = $state(false);
  const isDue = $derived(room !== null && (isInAHurry || (seconds <= 0 && !isStaying)));

  $effect(() => {
    void id;
    jingles.go();
    // A page may vibrate only once it has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  });

  // The room's code is fetched while the player reads who they meet.
  $effect(() => {
    if (room)
      void Promise.all([import('../online/RoomPage.svelte'), loadRoomScreen(head.game)]).catch(
        () => undefined,
      );
  });

  $effect(() => {
    if (!isDue) return;
    let isWanted = true;
    const [code, at] = [room, seat];
    // After a restart the room may not be open yet, and another phone may have taken over.
    async function enter() {
      if (document.hidden) return;
      const [state] = await Promise.all([
        api<RoomState>(`GET rooms/${code}`).catch(() => undefined),
        event.refreshRole(),
      ]);
      const isOwn =
        isTaken(state?.seats[at]) && !state.seats[at]?.cpu && event.role.player !== null;
      if (!isWanted || !isOwn || state?.phase === 'over') return;
      // Back then leads to this page, and not straight into the room again.
      history.replaceState(null, '', `e/${head.code}?from=${code}`);
      navigate(`room/${code}?event=${head.code}`);
    }
    queueMicrotask(enter);
    const timer = setInterval(enter, RETRY_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  });
</script>

<p class="soft">{pairingTitle(head, pairing)}</p>
<div role="status">
  {#if head.trial}
    <h2>{raceTitle(head.game, head.trial)}</h2>
    <p class="soft">{t('race.advice')}</p>
  {:else}
    <h2>{t(head.table ? 'yourTable' : 'youMeet')}</h2>
    <ul style:--face={others.length > 1 ? '3.2rem' : '5.5rem'}>
      {#each others as player (player)}
        <li><Face {event} {player} /><bdi><Name text={event.nameOf(player)} /></bdi></li>
      {/each}
    </ul>
  {/if}
</div>
{#if seconds > 0 && !isInAHurry}
  <strong role="timer">{t('startsIn', { seconds })}</strong>
{/if}
{#if room}
  <button class="button primary" aria-busy={isDue} onclick={() => (isInAHurry = true)}>
    {t(isDue ? 'entering' : 'goToMatch')}
  </button>
{/if}

<style>
  h2 {
    font-size: 1.5rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    justify-content: center;
    margin-top: var(--space-3);
  }

  li {
    display: grid;
    justify-items: center;
    animation: pop-in 300ms var(--bounce);
  }

  bdi {
    font-size: var(--text-l);
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  li:only-child bdi {
    color: var(--accent-text);
    font-size: 2rem;
  }

  strong {
    font-size: var(--text-l);
  }
</style>
