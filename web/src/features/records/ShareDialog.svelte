<!-- The dialog with a record's link and downloads, and the buttons to share or delete it. -->
<script lang="ts">
  import type { Upload } from '$generated/types/Upload';
  import type { Uploaded } from '$generated/types/Uploaded';
  import { me } from '../../lib/net/me.svelte';
  import { formatDate } from '../../lib/i18n';
  import { api, codeOf } from '../../lib/net/api';
  import CopyField from '../../lib/net/CopyField.svelte';
  import Form from '../../lib/net/Form.svelte';
  import { formatDuration, recordDate } from '../play/clock';
  import { playerName } from '../play/names';
  import Choice from '../../lib/ui/Choice.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { saveFile } from '../../lib/ui/saveFile';
  import NotationFields from './NotationFields.svelte';
  import DeleteRecord from './DeleteRecord.svelte';
  import { isLocalId, shareLocalRecord } from '../play/localRecords.svelte';
  import { fileStem, type RecordSource } from './source';
  import { modeTitle, t } from './text';

  const { source, frame, onclose }: { source: RecordSource; frame: number; onclose: () => void } =
    $props();

  const { entry, replay, overview, playedAt } = $derived(source);
  const stored = $derived(entry && !isLocalId(entry.id) ? entry : undefined);
  /**
   * Someone else's unlisted record is on a leaderboard or from a private room, so its link works.
   */
  let publicId = $derived(stored && (stored.isListed || !stored.isOwn) ? stored.id : undefined);
  let seat = $state(0);
  let isPostponed = $state(false);
  /** The game's own notation, if it has one. */
  const format = $derived(replay.formats()[0]);
  const linkLabel = $derived(t('linkToMoment', { time: formatDuration(frame) }));

  async function share() {
    if (stored) {
      await api(`POST records/${stored.id}/share`);
      return (publicId = stored.id);
    }
    if (entry) {
      return (publicId = await shareLocalRecord(entry.id).catch((error) => {
        isPostponed = ['offline', 'unavailable', 'busy'].includes(codeOf(error));
        if (!isPostponed) throw error;
        return undefined;
      }));
    }
    await me.ensure();
    const record = { ...JSON.parse(replay.json()), date: recordDate(playedAt) };
    const mode = overview.summary.hasInputs ? '' : 'kifu';
    const upload: Upload = { record, mode, share: true, ticket: null };
    publicId = (await api<Uploaded>('POST records', upload)).id;
    // After a reload the file is gone, but the uploaded record can be fetched.
    history.replaceState(null, '', `r/${publicId}`);
  }

  function download(text: string, ending: string) {
    saveFile(new Blob([text]), `${fileStem(playedAt)}.${ending}`);
  }
</script>

<Dialog title={t('share')} oncancel={onclose}>
  <p class="soft">{entry ? `${modeTitle(entry)} · ` : ''}{formatDate(playedAt)}</p>
  {#if publicId}
    <strong>{linkLabel}</strong>
    <CopyField
      label={linkLabel}
      text={new URL(`r/${publicId}?t=${frame}`, document.baseURI).href}
    />
    {#if stored?.source === 'online' && !stored.isListed}
      <p class="soft small">{t('byLinkOnly')}</p>
    {/if}
  {:else}
    <Form label={t('shareIt')} onsubmit={share}>
      <p role="status">{t(isPostponed ? 'postponed' : 'shareAdvice')}</p>
    </Form>
  {/if}
  {#if source.ui?.notation && format}
    {#if overview.players.length > 1}
      <Choice
        label={t('player')}
        options={overview.players.map((player, seat) => [
          seat,
          `${seat + 1}P ${playerName(player)}`,
        ])}
        bind:value={seat}
        isStacked
        isUnlabelled
      />
    {/if}
    <NotationFields
      name={source.ui.notation()}
      write={(whole) => replay.export(format, seat, whole ? undefined : frame)}
    />
  {/if}
  {#if replay.formats().includes('kifu')}
    <button class="button" onclick={() => download(replay.export('kifu'), 'txt')}>
      <Icon name="download" />{t('downloadKifu')}
    </button>
  {/if}
  <button class="button" onclick={() => download(replay.json(), 'json')}>
    <Icon name="download" />{t('downloadRecord')}
  </button>
  {#if entry}<DeleteRecord {entry} json={() => replay.json()} />{/if}
</Dialog>
