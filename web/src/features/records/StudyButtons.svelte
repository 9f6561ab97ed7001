<!-- Beside a replay: its review, and taking over from the moment on show. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import { route } from '../../lib/router/router.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import type { Playback } from './playback.svelte';
  import type { Source } from './source';
  import { t } from './text';

  const { source, playback }: { source: Source; playback: Playback } = $props();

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
  {#await import('../study/takeOver/Offer.svelte') then { default: Offer }}
    <Offer {source} frame={playback.frame} onclose={() => (showsOffer = false)} />
  {/await}
{/if}
