<!-- One player of an event: their matches, and what the reader may do about them. -->
<script lang="ts">
  import Dialog from '../../lib/ui/Dialog.svelte';
  import PlayerActions from '../online/PlayerActions.svelte';
  import type { LiveEvent } from './event.svelte';
  import PlayerTools from './organiser/PlayerTools.svelte';
  import PairingCard from './PairingCard.svelte';

  const { event, player, onclose }: { event: LiveEvent; player: number; onclose: () => void } =
    $props();

  const MAX_SHOWN = 20;

  const row = $derived(event.rowOf(player));
  const pairings = $derived(
    event.head.trial
      ? []
      : event.pairings
          .filter(({ numbers }) => numbers.includes(player))
          .slice(-MAX_SHOWN)
          .reverse(),
  );
</script>

<Dialog title={event.nameOf(player)} oncancel={onclose}>
  {#if row && event.role.isOrganiser}<PlayerTools {event} {row} />{/if}
  {#if !row?.cpu && player !== event.role.player}
    <PlayerActions
      player={{ type: 'event', code: event.head.code, player }}
      name={event.nameOf(player)}
    />
  {/if}
  {#each pairings as pairing (pairing.id)}<PairingCard {event} {pairing} />{/each}
</Dialog>
