<script lang="ts">
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import Page from '../../features/shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import LocalPlay from './LocalPlay.svelte';
  import Menu from './Menu.svelte';
  import { options } from './saved';
  import { t } from './text';

  const TURN_SECONDS = 30;

  const mode = $derived(route.query.get('mode'));
  const { rules, games, cpus } = $derived(options);
  const table = $derived({ games, cpus, turnSeconds: TURN_SECONDS });
</script>

{#key mode}
  {#if mode === 'play'}
    <LocalPlay />
  {:else if mode === 'quick' || mode === 'room'}
    {#await import('../../features/online/EnterRoom.svelte') then { default: EnterRoom }}
      <EnterRoom
        game="sevens"
        options={mode === 'room' ? { rules, table, firstTo: 1, isListed: false } : undefined}
        advice={t('quickAdvice')}
      />
    {:catch}
      <Page><LoadFailed /></Page>
    {/await}
  {:else}
    <Page><Menu /></Page>
  {/if}
{/key}
