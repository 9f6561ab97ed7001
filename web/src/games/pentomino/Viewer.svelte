<!-- The replay screen. It skips long pauses. -->
<script lang="ts">
  import type { View } from '$generated/types/pentomino/View';
  import type { ReplayScene } from '$generated/types/ReplayScene';
  import { untrack } from 'svelte';
  import { FRAME_MS } from '../../features/play/clock';
  import { playerName } from '../../features/play/names';
  import PlaybackControls from '../../features/records/PlaybackControls.svelte';
  import { Playback } from '../../features/records/playback.svelte';
  import type { RecordSource } from '../../features/records/source';
  import ViewerButtons from '../../features/records/ViewerButtons.svelte';
  import { t as shared } from '../../lib/i18n';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import ReviewDialog from './study/ReviewDialog.svelte';
  import { findListed, layoutOf } from './catalogue';
  import { pentomino } from './game';
  import PuzzleScreen from './PuzzleScreen.svelte';
  import { titleOf } from './text';
  import BoardAndTray from './BoardAndTray.svelte';

  const props: { source: RecordSource } = $props();
  const { source } = untrack(() => props);
  const { outline, players, summary } = source.overview;

  const LONGEST_WAIT_FRAMES = 50;

  const viewAt = (frame: number) =>
    (JSON.parse(source.replay.scene(frame, false)) as ReplayScene<View, never>).views[0];
  const end = viewAt(summary.frames);
  const layout = layoutOf(end?.link ?? '');
  const listed = findListed(({ link }) => link === layout?.link);

  const playback = new Playback(source);
  $effect(() => playback.attach());

  let showsReview = $state(false);

  const moment = $derived(playback.lastOf(outline.pieces));
  const view = $derived(viewAt(moment));
  const title = $derived(
    `${listed ? titleOf(listed.name) : pentomino.title()} · ${playerName(players[0] ?? { name: '' })}`,
  );

  $effect(() => {
    const next = outline.pieces.find((frame) => frame > playback.frame) ?? 0;
    if (!playback.isFrozen && next - playback.frame > LONGEST_WAIT_FRAMES)
      untrack(() => playback.seek(next - LONGEST_WAIT_FRAMES));
  });
</script>

{#if layout && view}
  <PuzzleScreen {title} millis={playback.frame * FRAME_MS} isAssisted={end?.isAssisted ?? false}>
    {#snippet buttons()}<ViewerButtons {source} {playback} /><IconButton
        icon="bulb"
        label={shared('review')}
        onclick={() => (showsReview = true)}
      />{/snippet}
    <BoardAndTray {layout} {view} />
    {#snippet footer()}<PlaybackControls {playback} {outline} />{/snippet}
  </PuzzleScreen>
  {#if showsReview}<ReviewDialog
      {layout}
      record={source.replay.json()}
      onclose={() => (showsReview = false)}
    />{/if}
{/if}
