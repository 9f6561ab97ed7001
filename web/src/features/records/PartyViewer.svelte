<!-- The replay screen of a party. The large field is the one that is stepped through and studied. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/i18n';
  import { NO_HANDICAP, type Handicap } from '../play/handicaps';
  import { Aims } from '../play/party/aims.svelte';
  import PartyView from '../play/party/PartyView.svelte';
  import { getGame } from '../shell/games';
  import { Playback } from './playback.svelte';
  import PlaybackControls from './PlaybackControls.svelte';
  import { excerptOf, firstSeat } from './seats';
  import type { RecordSource } from './source';
  import StudyButtons from './StudyButtons.svelte';
  import ViewerButtons from './ViewerButtons.svelte';

  const props: { source: RecordSource } = $props();
  const { source } = untrack(() => props);

  const playback = new Playback(source);
  $effect(() => playback.attach());

  const { setup }: { setup: { seats: { handicap?: Partial<Handicap> }[] } } = JSON.parse(
    source.replay.json(),
  );
  const sitters = setup.seats.map(({ handicap }, seat) => {
    return { number: seat + 1, handicap: { ...NO_HANDICAP, ...handicap } };
  });

  const aims = new Aims(playback, firstSeat(source));
  const seat = $derived(aims.watch.watched ?? 0);
  const { overview } = $derived(excerptOf(source, seat));
</script>

<PartyView boards={playback} {aims} {sitters} caption={t('replay')}>
  {#snippet buttons()}
    <ViewerButtons {source} {playback} />
    <StudyButtons {source} {playback} {seat} />
  {/snippet}
  {#snippet footer()}
    <PlaybackControls
      {playback}
      {seat}
      outline={overview.outline}
      chainWord={getGame(overview.game).chainWord}
    />
  {/snippet}
</PartyView>
