<!-- The back and share buttons of any replay. -->
<script lang="ts">
  import Icon from '../../lib/ui/Icon.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import type { Playback } from './playback.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { isLocalId } from '../../lib/net/outbox/rounds';
  import type { RecordSource } from './source';
  import { t } from './text';

  const { source, playback }: { source: RecordSource; playback: Playback } = $props();

  const list = $derived(isLocalId(source.entry?.id ?? '') ? 'records?show=device' : 'records');

  let showsShare = $state(false);

  function share() {
    playback.freeze();
    showsShare = true;
  }
</script>

<a class="button round" href={list} aria-label={t('back')} title={t('back')}>
  <Icon name="records" />
</a>
<IconButton icon="share" label={t('share')} onclick={share} />

{#if showsShare}
  <ShareDialog {source} frame={playback.frame} onclose={() => (showsShare = false)} />
{/if}
