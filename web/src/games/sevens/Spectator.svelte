<!-- An online table, for a screen that no one touches. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { SpectatorProps } from '../../features/events/tableUi';
  import CardTable from './CardTable.svelte';
  import { TurnSession } from './turnSession.svelte';

  const props: SpectatorProps = $props();

  const session = new TurnSession(untrack(() => props.room));
  onDestroy(() => session.dispose());

  const { view, table, seatInfos, caption, secondsLeft } = $derived(session);

  $effect(() => {
    if (session.connection.hasLostMatch) props.onlost();
  });
</script>

{#if view && view.players.length === seatInfos.length}
  {#key table?.round}
    <CardTable {view} {seatInfos} {caption} {secondsLeft}>{#snippet buttons()}{/snippet}</CardTable>
  {/key}
{/if}
