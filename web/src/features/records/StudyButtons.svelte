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

  interface Props {
    source: RecordSource;
    playback: Playback;
    /** In a party, the seat to study. */
    seat?: number;
    /** Adds a button that opens the first person's position in the editor. */
    isEditable?: boolean;
  }
  const { source, playback, seat, isEditable = false }: Props = $props();

  const { takeOverOffer, edit } = getStudyScreens();
  let showsOffer = $state(false);

  function offer() {
    playback.freeze();
    showsOffer = true;
  }

  /** If the editor cannot be opened, the take-over's dialog says why. */
  async function openEditor() {
    playback.freeze();
    const person = Math.max(
      source.overview.players.findIndex(({ cpu }) => !cpu),
      0,
    );
    await edit(source, playback.frame, person).catch(offer);
  }
</script>

<a
  class="button round"
  href="{route.path}?review{seat === undefined ? '' : `&seat=${seat}`}"
  aria-label={shared('review')}
  title={shared('review')}
>
  <Icon name="bulb" />
</a>
<IconButton icon="pad" label={t('takeOver')} onclick={offer} />
{#if isEditable}<IconButton icon="folder" label={t('edit')} onclick={openEditor} />{/if}

{#if showsOffer}
  {#await takeOverOffer() then { default: Offer }}
    <Offer {source} {seat} frame={playback.frame} onclose={() => (showsOffer = false)} />
  {/await}
{/if}
