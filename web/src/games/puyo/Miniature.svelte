<!-- A recorded match between two CPUs, for the home page. -->
<script lang="ts">
  import url from '$generated/demos/puyo.json?url';
  import type { Event } from '$generated/types/puyo/Event';
  import type { View } from '$generated/types/puyo/View';
  import { DemoPlayer } from '../../features/play/demoPlayer.svelte';
  import Miniature from '../../features/play/Miniature.svelte';
  import Well from './Well.svelte';

  const demo = new DemoPlayer<View, Event>(url);
</script>

<Miniature {demo} rows={14.8} isHappy={(seat) => Boolean(demo.views[seat]?.popping)}>
  {#snippet well(seat)}<Well boards={demo} {seat} />{/snippet}
</Miniature>
