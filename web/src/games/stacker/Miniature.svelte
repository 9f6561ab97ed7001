<!-- Two CPUs' match, for the home page. -->
<script lang="ts">
  import url from '$generated/films/stacker.json?url';
  import type { Event } from '$generated/types/stacker/Event';
  import type { View } from '$generated/types/stacker/View';
  import { Film } from '../../features/play/film.svelte';
  import Miniature from '../../features/play/Miniature.svelte';
  import { isInDanger } from './draw/grid';
  import Well from './Well.svelte';

  const film = new Film<View, Event>(url);

  function isHappy(seat: number) {
    const rival = film.views[1 - seat];
    return rival !== undefined && (rival.meter.length > 0 || isInDanger(rival));
  }
</script>

<Miniature {film} rows={23.6} {isHappy}>
  {#snippet well(seat)}<Well show={film} {seat} />{/snippet}
</Miniature>
