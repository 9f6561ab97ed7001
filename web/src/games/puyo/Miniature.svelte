<!-- Two CPUs' match, for the home page. -->
<script lang="ts">
  import url from '$generated/films/puyo.json?url';
  import type { Event } from '$generated/types/puyo/Event';
  import type { View } from '$generated/types/puyo/View';
  import { Film } from '../../features/play/film.svelte';
  import Miniature from '../../features/play/Miniature.svelte';
  import Well from './Well.svelte';

  const film = new Film<View, Event>(url);
</script>

<Miniature {film} rows={14.8} isHappy={(seat) => Boolean(film.views[seat]?.popping)}>
  {#snippet well(seat)}<Well show={film} {seat} />{/snippet}
</Miniature>
