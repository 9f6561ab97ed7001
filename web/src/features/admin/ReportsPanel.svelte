<script lang="ts">
  import type { Report } from '$generated/types/Report';
  import { formatDate } from '../../lib/i18n';
  import { explain } from '../../lib/net/text';
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import { playerName, shownName } from '../play/names';
  import Entry from './Entry.svelte';
  import { act } from '../../lib/net/polled.svelte';
  import { t } from './text';
  import { describeUser, type Selection } from './users';

  const { reports, onselect }: { reports: Report[]; onselect: (selection: Selection) => void } =
    $props();

  let failure: unknown = $state.raw();

  function dismiss(id: number) {
    failure = undefined;
    act(`DELETE admin/users/${id}/reports`).catch((error) => (failure = error));
  }
</script>

<section class="card panel">
  <h2>{t('reports')}</h2>
  {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
  {#each reports as { user, name, record, count, at } (user.id)}
    <Entry title={playerName({ ...user, name })}>
      {#snippet details()}
        {t('reportedBy', { count })} · {formatDate(at)}<br />
        {describeUser(user)}
        {#if user.name !== name}· {t('goesBy', { name: shownName(user.name) })}{/if}
        {#if record}· <a class="link" href="r/{record}">{t('seeRecord')}</a>{/if}
      {/snippet}
      {#each ['rename', 'ban'] as const as task (task)}
        <button class="button" onclick={() => onselect({ who: user.id, task })}>{t(task)}</button>
      {/each}
      <ConfirmButton
        label={t('dismiss')}
        warning={t('dismiss.advice', { name: shownName(name) })}
        onclick={() => dismiss(user.id)}
      />
    </Entry>
  {/each}
</section>
