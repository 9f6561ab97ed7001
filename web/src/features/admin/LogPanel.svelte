<!-- Who did what, a page at a time. -->
<script lang="ts">
  import type { LogEntry } from '$generated/types/LogEntry';
  import type { LogPage } from '$generated/types/LogPage';
  import { formatDate } from '../../lib/i18n';
  import Empty from '../../lib/ui/Empty.svelte';
  import { shownName } from '../play/names';
  import { Polled } from '../../lib/net/polled.svelte';
  import { t } from './text';
  import { describeBoard, type Selection } from './users';

  const { onselect }: { onselect: (selection: Selection) => void } = $props();

  /** Where each page after the first, up to the one that is shown, begins. */
  let starts: number[] = $state([]);
  const log = new Polled<LogPage>(
    () => `admin/log${starts.length ? `?before=${starts.at(-1)}` : ''}`,
  );
  const next = $derived(log.value?.next);

  function describe({ action, user, userName, detail }: LogEntry): string {
    const name = user === null ? t('deleted') : shownName(userName);
    if (action === 'setName' && !detail) return t('log.clearName');
    if (action === 'setNotice' && !detail) return t('log.clearNotice');
    const [game = '', trial = ''] = detail.split(' ');
    const shown = action === 'removeScore' ? describeBoard(game, trial).title : detail || '…';
    return t(`log.${action}`, { name, detail: shown });
  }
</script>

<section class="card panel">
  <h2>{t('log')}</h2>
  {#if log.value?.entries.length === 0}<Empty>{t('noLog')}</Empty>{/if}
  <ol>
    {#each log.value?.entries ?? [] as entry (entry.id)}
      {const { admin, at, user } = $derived(entry)}
      <li class="row">
        <p>
          {describe(entry)}<br />
          <span class="soft small">
            <bdi>{admin === null ? t('commandLine') : admin || t('deleted')}</bdi> · {formatDate(
              at,
            )}
          </span>
        </p>
        {#if user !== null}
          <button class="button small" onclick={() => onselect({ who: user })}>#{user}</button>
        {/if}
      </li>
    {/each}
  </ol>
  <div class="buttons">
    {#if starts.length > 0}<button class="button" onclick={() => starts.pop()}>
        {t('newer')}
      </button>{/if}
    {#if next}
      <button class="button" onclick={() => starts.includes(next) || starts.push(next)}>
        {t('older')}
      </button>
    {/if}
  </div>
</section>

<style>
  li {
    padding-block: var(--space-2);
    border-top: 2px dashed var(--line);
  }

  p {
    overflow-wrap: anywhere;
  }

  li button {
    flex: none;
  }
</style>
