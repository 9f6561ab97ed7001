<!-- The buttons that open a replay's review, and take over from the current position. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import { route } from '../../lib/router/router.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import type { Playback } from './playback.svelte';
  import type { RecordSource } from './source';
  import { getStudyScreens } from './studyScreens';
  import { t } from './text';

  const { source, playback }: { source: RecordSource; playback: Playback } = $props();

  const { takeOverOffer } = getStudyScreens();
  let showsOffer = $state(false);

  function offer() {
    playback.freeze();
    showsOffer = true;
  }
</script>

<a
  class="button round"
  href="{route.path}?review"
  aria-label={shared('review')}
  title={shared('review')}
>
  <Icon name="bulb" />
</a>
<IconButton icon="pad" label={t('takeOver')} onclick={offer} />

{#if showsOffer}
  {#await takeOverOffer() then { default: Offer }}
    <Offer {source} frame={playback.frame} onclose={() => (showsOffer = false)} />
  {/await}
{/if}
