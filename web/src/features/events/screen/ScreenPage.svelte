<!-- An event's page for a projector. -->
<script lang="ts">
  import EventFrame from '../EventFrame.svelte';
  import Screen from './Screen.svelte';
</script>

<EventFrame>
  {#snippet children(event)}<Screen {event} />{/snippet}
</EventFrame>
