<!-- The buttons by which a seated player gets ready for the next match, and what they wait for. -->
<script lang="ts">
  import type { Scores } from '$generated/types/Scores';
  import KeyCap from '../../lib/input/KeyCap.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { countPeople, nextSeats } from './seats';
  import { t } from './text';

  interface Props {
    connection: RoomConnection;
    label: (scores: Scores) => string;
    /** The key that asks for a rematch. */
    code: string | undefined;
  }
  const { connection, label, code }: Props = $props();

  const { room, own, names } = $derived(connection);
  const isQueue = $derived(room.options.winnerStays);
  const choices: Scores[] = $derived(isQueue ? ['reset'] : ['reset', 'keep']);
  const chosen = $derived(new Set(room.seats.flatMap((seat) => seat?.ready ?? [])));
  const [first = '', second = ''] = $derived(nextSeats(room).map((seat) => names[seat]));
  const place = $derived(room.queue.indexOf(connection.seat ?? -1) - 1);
</script>

{#if isQueue}
  <p role="status">
    <strong>{t('nextUp', { first, second })}</strong>
    {#if place > 0}<br /><span class="soft small">{t('inQueue', { place })}</span>{/if}
  </p>
{/if}
<div class="buttons">
  {#each choices as scores (scores)}
    <button
      class={['button', { primary: scores === 'reset' }]}
      aria-pressed={own?.ready === scores}
      onclick={() => connection.sendReady(scores)}
    >
      {#if own?.ready === scores}<Icon name="check" />{/if}{isQueue ? t('ready') : label(scores)}
      {#if scores === 'reset'}<KeyCap {code} />{/if}
    </button>
  {/each}
</div>
{#if chosen.size > 1}
  <p class="warning" role="alert">{t('rematchDiffers')}</p>
{:else if !isQueue && countPeople(room) > 1}
  <p class="soft small">
    {t(countPeople(room) > 2 ? 'allMustAgree' : 'bothMustAgree')}
    {#if room.isRematchRated}{t('rematchRated')}{:else if room.isRated}{t('rematchUnrated')}{/if}
  </p>
{/if}

<style>
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }

  .buttons {
    flex-wrap: wrap;
  }

  .buttons .button {
    min-height: 3rem;
    font-size: var(--text-m);
    white-space: nowrap;
  }
</style>
