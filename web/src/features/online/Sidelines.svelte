<!-- For those outside a running match: a way to sit down, and then when they will play. -->
<script lang="ts">
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Refusal from './Refusal.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { hasFreeSeat } from './seats';
  import SitForm from './SitForm.svelte';
  import { t } from './text';

  const { connection }: { connection: RoomConnection } = $props();
  const { room, seat, own } = $derived(connection);

  let isAsking = $state(false);
  const isQueue = $derived(room.options.winnerStays);
  const label = $derived(t(isQueue ? 'joinQueue' : 'joinNextRound'));
  const place = $derived(room.queue.indexOf(seat ?? -1) - 1);
</script>

<div data-sidelines>
  {#if own}
    <p role="status">{isQueue ? t('inQueue', { place }) : t('playsNextRound')}</p>
    {#if isQueue && !own.ready}
      <button class="button primary" onclick={() => connection.sendReady('reset')}>
        {t('ready')}
      </button>
    {/if}
  {:else if hasFreeSeat(room)}
    <button class="button primary" onclick={() => (isAsking = true)}>{label}</button>
  {:else if room.seats.length > 2 && !room.isQuick}
    <p role="status">{t('watchingFull')}</p>
  {/if}
</div>

{#if isAsking && !own}
  <Dialog title={label} oncancel={() => (isAsking = false)}>
    <SitForm {connection} />
    <Refusal {connection} />
  </Dialog>
{/if}

<style>
  /* The game makes way, so that this covers none of its buttons. */
  :global(body:has([data-sidelines] > *) .play-screen) {
    margin-bottom: 3.75rem;
  }

  div {
    position: fixed;
    inset: auto var(--space-2) env(safe-area-inset-bottom);
    z-index: 5;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    height: 3.75rem;
    pointer-events: none;
  }

  div .button {
    flex: none;
    min-height: var(--touch-target);
    font-size: var(--text-m);
    pointer-events: auto;
  }

  p {
    padding: 0.3em 1em;
    border-radius: var(--radius-pill);
    background: var(--ink);
    color: var(--card);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }
</style>
