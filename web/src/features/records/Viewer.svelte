<!-- The replay screen of a real-time game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getGame } from '../shell/games';
  import { t } from '../../lib/i18n';
  import type { GameUi } from '../play/gameUi';
  import MatchView from '../play/MatchView.svelte';
  import PlaybackControls from './PlaybackControls.svelte';
  import { Playback } from './playback.svelte';
  import type { RecordSource } from './source';
  import StudyButtons from './StudyButtons.svelte';
  import ViewerButtons from './ViewerButtons.svelte';

  const { source, ui }: { source: RecordSource; ui: GameUi } = $props();

  const playback = new Playback(untrack(() => source));
  $effect(() => playback.attach());

  // In a solo record the bar may be narrow, so the study buttons go in the rival's place.
  const isAlone = $derived(source.overview.players.length === 1);
</script>

<MatchView {ui} boards={playback} caption={t('replay')}>
  {#snippet buttons()}<ViewerButtons {source} {playback} />
    {#if !isAlone}<StudyButtons {source} {playback} isEditable />{/if}
  {/snippet}
  {#snippet tools()}<div class="stack">
      <StudyButtons {source} {playback} isEditable />
    </div>{/snippet}
  {#snippet footer()}
    <PlaybackControls
      {playback}
      outline={source.overview.outline}
      chainWord={getGame(ui.game).chainWord}
    />
  {/snippet}
</MatchView>

<style>
  .stack {
    justify-content: center;
  }
</style>
