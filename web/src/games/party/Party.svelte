<!-- The page of a party on one device. It shows the set-up, or the match. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { loadSeatUis } from '../../features/play/party/seatUi';
  import Page from '../../features/shell/Page.svelte';
  import { t as shared } from '../../lib/i18n';
  import { route } from '../../lib/router/router.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import Play from './Play.svelte';
  import { options } from './saved';
  import { hasRivals } from './seats';
  import SetUp from './SetUp.svelte';

  let showsHelp = $state(false);
  const onhelp = () => (showsHelp = true);

  // A change of the seats in another tab must not end a match here.
  const isPlaying = $derived(
    route.query.get('mode') === 'play' && untrack(() => hasRivals(options.seats)),
  );
</script>

<svelte:window onpopstate={() => (showsHelp = false)} />

{#await loadSeatUis()}
  <Page><Notice title={shared('loading')} isBusy /></Page>
{:then}
  {#if isPlaying}<Play {onhelp} />{:else}<Page><SetUp {onhelp} /></Page>{/if}
{:catch}
  <Page><LoadFailed /></Page>
{/await}

{#if showsHelp}<HowToPlay onclose={() => (showsHelp = false)} />{/if}
