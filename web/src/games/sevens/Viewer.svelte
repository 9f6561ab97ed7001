<!-- The replay screen, which shows every hand. -->
<script lang="ts">
  import type { ReplayScene } from '$generated/types/ReplayScene';
  import type { View } from '$generated/types/sevens/View';
  import { untrack } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import PlaybackControls from '../../features/records/PlaybackControls.svelte';
  import { Playback } from '../../features/records/playback.svelte';
  import type { RecordSource } from '../../features/records/source';
  import StudyButtons from '../../features/records/StudyButtons.svelte';
  import ViewerButtons from '../../features/records/ViewerButtons.svelte';
  import CardTable from './CardTable.svelte';
  import { seatInfosOf } from './seatInfo';

  const props: { source: RecordSource } = $props();
  const { source } = untrack(() => props);
  const { outline, players } = source.overview;

  const playback = new Playback(source);
  $effect(() => playback.attach());

  const moment = $derived(playback.lastOf(outline.pieces));
  const { views }: ReplayScene<View, never> = $derived(
    JSON.parse(source.replay.scene(moment, false)),
  );
  const firstPerson = players.findIndex(({ cpu }) => !cpu);
  const view = $derived(views[firstPerson] ?? views[0]);
  // A file need not name its players.
  const seatInfos = $derived(seatInfosOf(views.map((_, seat) => players[seat] ?? { name: '' })));
</script>

{#if view}
  <CardTable
    {view}
    {seatInfos}
    caption={shared('replay')}
    speed={Math.max(playback.speed, 1)}
    openHands={views.map(({ hand }) => hand)}
  >
    {#snippet buttons()}<ViewerButtons {source} {playback} /><StudyButtons
        {source}
        {playback}
      />{/snippet}
    {#snippet footer()}<PlaybackControls {playback} {outline} />{/snippet}
  </CardTable>
{/if}
