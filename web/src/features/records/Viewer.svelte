<!-- A record of a game of falling pieces. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { games } from '../../app/games';
  import { t } from '../../lib/i18n';
  import type { Kit } from '../play/kit';
  import Table from '../play/Table.svelte';
  import Deck from './Deck.svelte';
  import { Playback } from './playback.svelte';
  import type { Source } from './source';
  import StudyButtons from './StudyButtons.svelte';
  import ViewerButtons from './ViewerButtons.svelte';

  const { source, kit }: { source: Source; kit: Kit } = $props();

  const playback = new Playback(untrack(() => source));
  $effect(() => playback.attach());

  // Alone, the bar may be narrow, and the rival's place is free.
  const isAlone = $derived(source.overview.players.length === 1);
</script>

<Table {kit} show={playback} caption={t('replay')}>
  {#snippet buttons()}<ViewerButtons {source} {playback} />
    {#if !isAlone}<StudyButtons {source} {playback} />{/if}
  {/snippet}
  {#snippet tools()}<div class="stack"><StudyButtons {source} {playback} /></div>{/snippet}
  {#snippet footer()}
    <Deck {playback} outline={source.overview.outline} chainWord={games[kit.game].chainWord} />
  {/snippet}
</Table>

<style>
  .stack {
    justify-content: center;
  }
</style>
