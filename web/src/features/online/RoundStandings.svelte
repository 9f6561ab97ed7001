<!-- The standings of a crowd, shown over the fields between two rounds. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import type { RoomConnection } from './roomConnection.svelte';
  import Standings from './Standings.svelte';
  import { t } from './text';

  const { connection }: { connection: RoomConnection } = $props();
  const { room } = $derived(connection);

  const ROW_PX = 64;
  let height = $state(0);
</script>

<svelte:window bind:innerHeight={height} />

<section class="card panel" aria-label={t('standings')}>
  <div class="row">
    <h2>{t('round', { number: room.rounds.length })}</h2>
    <span class="soft">{shared('firstTo', { wins: room.goal })}</span>
  </div>
  <Standings {connection} limit={Math.floor(height / ROW_PX) - 3} />
</section>

<style>
  section {
    position: fixed;
    top: 50%;
    left: 50%;
    z-index: 4;
    gap: var(--space-1);
    width: min(92%, 25rem);
    pointer-events: none;
    translate: -50% -50%;
    /* The fields first show who has won. */
    animation: pop-in 250ms var(--bounce) 1s backwards;
  }
</style>
