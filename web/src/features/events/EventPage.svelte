<!-- An event's page, for its players, its organiser and anyone who watches. -->
<script lang="ts">
  import EventFrame from './EventFrame.svelte';
  import EventView from './EventView.svelte';
</script>

<EventFrame callsBack>
  {#snippet children(event)}<EventView {event} />{/snippet}
</EventFrame>
