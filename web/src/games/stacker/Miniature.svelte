<!-- A recorded match between two CPUs, for the home page. -->
<script lang="ts">
  import url from '$generated/demos/stacker.json?url';
  import type { Event } from '$generated/types/stacker/Event';
  import type { View } from '$generated/types/stacker/View';
  import { DemoPlayer } from '../../features/play/demoPlayer.svelte';
  import Miniature from '../../features/play/Miniature.svelte';
  import { isInDanger } from './draw/grid';
  import Well from './Well.svelte';

  const demo = new DemoPlayer<View, Event>(url);

  function isHappy(seat: number) {
    const rival = demo.views[1 - seat];
    return rival !== undefined && (rival.meter.length > 0 || isInDanger(rival));
  }
</script>

<Miniature {demo} rows={23.6} {isHappy}>
  {#snippet well(seat)}<Well boards={demo} {seat} />{/snippet}
</Miniature>
