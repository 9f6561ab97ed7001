<!-- What an admin sees. The address may name a tab, and a player whose dialog opens at once. -->
<script lang="ts">
  import type { Reports } from '$generated/types/Reports';
  import { t as shared } from '../../lib/i18n';
  import { codeOf } from '../../lib/net/api';
  import { me } from '../../lib/net/me.svelte';
  import { explain } from '../../lib/net/text';
  import { navigate, route, withQuery } from '../../lib/router/router.svelte';
  import { attempt } from '../../lib/storage/saved';
  import Choice from '../../lib/ui/Choice.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import BackupPanel from './BackupPanel.svelte';
  import InvitePanel from './InvitePanel.svelte';
  import LogPanel from './LogPanel.svelte';
  import PeoplePanel from './PeoplePanel.svelte';
  import { Polled } from '../../lib/net/polled.svelte';
  import RecordPanel from './RecordPanel.svelte';
  import ReportsPanel from './ReportsPanel.svelte';
  import RoomsPanel from './RoomsPanel.svelte';
  import SettingsPanel from './SettingsPanel.svelte';
  import { t } from './text';
  import UserDialog from './UserDialog.svelte';
  import type { Selection } from './users';

  const TABS = ['people', 'rooms', 'site', 'log'] as const;

  const tab = $derived(TABS.find((one) => one === route.query.get('tab')) ?? 'people');
  const reports = new Polled<Reports>(() => 'admin/reports');
  const count = $derived(reports.value?.reports.length ?? 0);

  let selected: Selection | undefined = $state.raw();
  const onselect = (selection: Selection) => (selected = selection);

  const player = attempt(() => JSON.parse(route.query.get('player') ?? 'null'));
  if (player) selected = { who: player };

  function deselect() {
    selected = undefined;
    if (route.query.has('player')) navigate('admin', { replace: true });
  }

  // Another admin may have taken the role away.
  $effect(() => {
    if (['forbidden', 'notLoggedIn'].includes(codeOf(reports.failure))) void me.refresh();
  });
</script>

<div class="column">
  <h1>{shared('admin')}</h1>
  <Choice
    label={shared('admin')}
    options={TABS.map((one) => [one, t(`tab.${one}`)])}
    bind:value={() => tab, (tab) => navigate(withQuery({ tab }), { replace: true })}
    isStacked
    isUnlabelled
  />
  {#if reports.failure}<p class="warning" role="alert">{explain(reports.failure)}</p>{/if}
  {#if count > 0 && tab !== 'people'}
    <a class="warning row" href="admin">
      <strong>{t('openReports', { count })}</strong><Icon name="right" />
    </a>{/if}
  <div class="panels">
    {#if tab === 'people'}
      {#if count > 0}<ReportsPanel reports={reports.value?.reports ?? []} {onselect} />{/if}
      <PeoplePanel {onselect} />
    {:else if tab === 'rooms'}
      <RoomsPanel />
      <RecordPanel />
    {:else if tab === 'site'}
      <div class="column"><InvitePanel /></div>
      <div class="column"><SettingsPanel /><BackupPanel /></div>
    {:else}
      <LogPanel {onselect} />
    {/if}
  </div>
</div>

{#if selected}<UserDialog {...selected} onclose={deselect} />{/if}

<style>
  a {
    min-height: var(--touch-target);
  }

  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--space-4);
    align-items: start;
  }
</style>
