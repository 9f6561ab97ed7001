<!-- A record of a game of falling pieces. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { games } from '../games';
  import { t } from '../i18n';
  import type { Kit } from '../play/kit';
  import Table from '../play/Table.svelte';
  import Deck from './Deck.svelte';
  import { Playback } from './playback.svelte';
  import type { Source } from './source';
  import ViewerButtons from './ViewerButtons.svelte';

  const { source, kit }: { source: Source; kit: Kit } = $props();

  const playback = new Playback(untrack(() => source));
  $effect(() => playback.attach());
</script>

<Table {kit} show={playback} caption={t('replay')}>
  {#snippet buttons()}<ViewerButtons {source} {playback} />{/snippet}
  {#snippet footer()}
    <Deck {playback} outline={source.overview.outline} chainWord={games[kit.game].chainWord} />
  {/snippet}
</Table>
