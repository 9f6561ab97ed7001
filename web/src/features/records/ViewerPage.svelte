<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Fetched from '../../lib/net/Fetched.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import { getGame } from '../shell/games';
  import Page from '../shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { FILE_ID, openedFile } from './openedFile.svelte';
  import OpenFile from './OpenFile.svelte';
  import PartyViewer from './PartyViewer.svelte';
  import { keptFile, openRecord, openRecordFile } from './source';
  import { getStudyScreens } from './studyScreens';
  import { t } from './text';
  import Viewer from './Viewer.svelte';

  const { recordStudy } = getStudyScreens();
  const id = route.name;
  const load = $derived.by(() => {
    if (id !== FILE_ID) return () => openRecord(id);
    const file = openedFile();
    return file ? () => openRecordFile(file) : keptFile();
  });
</script>

{#if !load}
  <Page><Notice title={t('openFile')} advice={t('dropAdvice')}><OpenFile /></Notice></Page>
{:else}
  <Fetched {load} missing={[t('noRecord'), t('noRecordAdvice')]}>
    {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
    {#snippet children(source)}
      {#if 'replay' in source}
        {const { ui, OwnViewer } = $derived(source)}
        {#key source}
          {#if route.query.has('review') || route.query.has('play')}
            {#await recordStudy()}
              <Page><Notice title={shared('loading')} isBusy /></Page>
            {:then { default: RecordStudy }}<RecordStudy {source} />{:catch}<Page>
                <LoadFailed />
              </Page>{/await}
          {:else if OwnViewer}
            <OwnViewer {source} />
          {:else if getGame(source.overview.game).isParty}
            <PartyViewer {source} />
          {:else if ui}
            <Viewer {source} {ui} />
          {:else}
            <Page><LoadFailed /></Page>
          {/if}
        {/key}
      {:else}
        <Page>
          <Notice title={t('unreadable')} advice={source.advice}>
            {#if source.cause}<p class="warning" lang="en">{source.cause}</p>{/if}
            <OpenFile />
          </Notice>
        </Page>
      {/if}
    {/snippet}
  </Fetched>
{/if}
