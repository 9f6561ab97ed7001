<!-- Waits in the quick match queue, and offers a match against the CPU meanwhile. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { me } from '../../lib/net/me.svelte';
  import { jingles } from '../../lib/audio/jingles';
  import { t as shared } from '../../lib/i18n';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import { formatDuration } from '../play/clock';
  import { rival } from '../play/names';
  import Page from '../shell/Page.svelte';
  import { navigate } from '../../lib/router/router.svelte';
  import Activity from './Activity.svelte';
  import ConnectionClosed from './ConnectionClosed.svelte';
  import { Connection, gameSocket } from './connection.svelte';
  import { CpuOffer } from './cpuOffer.svelte';
  import { t } from './text';
  import Toast from '../play/Toast.svelte';

  const props: { game: string; meanwhile?: Snippet<[() => number]>; advice?: string } = $props();
  const { game, meanwhile } = untrack(() => props);

  const OFFER_SECONDS = 3;

  const offer = meanwhile && new CpuOffer(game);
  let seconds = $state(0);
  const offered = $derived(seconds >= OFFER_SECONDS ? offer?.level : undefined);
  let playsCpu = $state(false);
  let hasWaited = false;

  const timer = setInterval(() => seconds++, 1000);
  const socket = new Connection(gameSocket(game, `queues/${game}`), (message) => {
    if (message instanceof Uint8Array) return;
    hasWaited ||= message.type === 'waiting';
    if (message.type !== 'matched') return;
    socket.close();
    jingles.go();
    // A player who has a running match, in any game, is sent back to it.
    navigate(`room/${message.code}${hasWaited ? '' : '?running'}`, { replace: true });
  });

  onDestroy(() => {
    clearInterval(timer);
    socket.close();
  });
</script>

{#if socket.closed}
  <ConnectionClosed reason={socket.closed} />
{:else if playsCpu && offer}
  {@render meanwhile?.(() => offer.level)}
  <Toast>{t(socket.isBroken ? 'reconnecting' : 'searchingShort')}</Toast>
{:else}
  <Page>
    <section class="card panel">
      <div class="faces" aria-hidden="true">
        <div><Avatar level={null} avatar={me.avatar} /></div>
        <b>VS</b>
        <div class={{ unknown: !offered }}><Avatar level={offered ?? null} seat={1} /></div>
      </div>
      <h1>{shared('quickMatch')}</h1>
      <p role="status">{t(socket.isBroken ? 'reconnecting' : 'searching')}</p>
      <strong>{formatDuration(seconds * 60)}</strong>
      <p class="activity"><Activity {game} /></p>
      <p class="soft small">{props.advice ?? t(me.registered ? 'ratedAdvice' : 'guestAdvice')}</p>
      {#if offer}
        <!-- It keeps its place from the start, so that Cancel never moves under a thumb. -->
        <div class={['offer', { early: !offered }]}>
          <p role="status">
            {t('cpuOffer', { name: rival(offer.level).name, level: offer.level })}
          </p>
          <button class="button primary" onclick={() => (playsCpu = true)}>
            {t('cpuMeanwhile')}
          </button>
        </div>
      {/if}
      <a class="button" href={game}>{t('cancel')}</a>
    </section>
  </Page>
{/if}

<style>
  section {
    width: min(100%, 27rem);
    margin: auto;
    text-align: center;
  }

  .faces {
    display: grid;
    grid-template-columns: 6rem auto 6rem;
    gap: var(--space-4);
    place-content: center;
    align-items: center;
    color: var(--accent-text);
    font-size: 2rem;
  }

  .unknown {
    filter: contrast(0);
    animation: breathe 900ms ease-in-out infinite alternate;
  }

  .offer {
    display: grid;
    gap: var(--space-2);
  }

  .activity {
    height: 1.45em;
  }

  .early {
    visibility: hidden;
  }

  strong {
    font-size: 2.4rem;
  }

  @keyframes breathe {
    to {
      opacity: 0.3;
    }
  }
</style>
