<script lang="ts">
  import type { RaceProps } from '../../features/events/race/raceScreen';
  import RealtimeRace from '../../features/events/race/RealtimeRace.svelte';
  import { startSession } from './session';
  import ui from './ui';

  const props: RaceProps = $props();
</script>

<RealtimeRace {...props} {ui} start={(mode, keeper) => startSession(mode, () => ({}), keeper)} />
