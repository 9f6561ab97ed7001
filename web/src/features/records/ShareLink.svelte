<!-- A record's link, or the button that makes it public, or how far that has got. -->
<script lang="ts">
  import type { RecordEntry } from '$generated/types/RecordEntry';
  import { untrack } from 'svelte';
  import { ApiError } from '../../lib/net/api';
  import CopyField from '../../lib/net/CopyField.svelte';
  import Form from '../../lib/net/Form.svelte';
  import { outbox, ownRounds, queueRequest } from '../../lib/net/outbox/outbox.svelte';
  import { isLocalId } from '../../lib/net/outbox/rounds';
  import { watchDelivery } from '../../lib/net/outbox/watch.svelte';
  import { explain } from '../../lib/net/text';
  import { formatDuration, recordDate } from '../play/clock';
  import { entryOfOverview, type RecordSource } from './source';
  import { t } from './text';

  const { source, frame }: { source: RecordSource; frame: number } = $props();

  /** The source keeps what this dialog changes, so that it is still there when it is opened again. */
  let entry: RecordEntry | undefined = $state.raw(untrack(() => source.entry));
  const stored = $derived(entry && !isLocalId(entry.id) ? entry : undefined);
  const writeId = $derived(stored ? `POST records/${stored.id}/share` : entry?.id);
  const delivery = watchDelivery(() => writeId);
  const { round, write } = $derived(delivery.current ?? {});
  const isSending = $derived(
    write !== undefined && (stored !== undefined || round?.share === true),
  );
  /**
   * Someone else's unlisted record is on a leaderboard or from a private room, so its link works.
   */
  const publicId = $derived(
    stored && !write && (stored.isListed || !stored.isOwn) ? stored.id : round?.publicId,
  );
  const label = $derived(t('linkToMoment', { time: formatDuration(frame) }));

  async function share() {
    if (stored && writeId) {
      source.entry = { ...stored, isListed: true };
      await queueRequest(writeId);
      await outbox.flushBriefly();
      entry = source.entry;
    } else if (entry) {
      await ownRounds().share(entry.id);
    } else {
      await shareFile();
    }
  }

  async function shareFile() {
    const { replay, overview, playedAt } = source;
    const kept = entryOfOverview(overview, overview.summary.hasInputs ? 'file' : 'kifu', playedAt);
    const text = JSON.stringify({ ...JSON.parse(replay.json()), date: recordDate(playedAt) });
    await ownRounds().add({ entry: kept, share: true }, text);
    entry = source.entry = kept;
    history.replaceState(null, '', `r/${kept.id}`);
  }
</script>

{#if publicId}
  <strong>{label}</strong>
  <CopyField {label} text={new URL(`r/${publicId}?t=${frame}`, document.baseURI).href} />
  {#if stored?.source === 'online' && !stored.isListed}
    <p class="soft small">{t('byLinkOnly')}</p>
  {/if}
{:else if round?.upload === 'refused' || (isSending && write?.refusal)}
  <p class="warning" role="alert">{explain(new ApiError(write?.refusal ?? 'badRecord'))}</p>
{:else if isSending}
  <p role="status">{t(outbox.obstacle ? 'postponed' : 'sharing')}</p>
{:else if delivery.current}
  <Form label={t('shareIt')} onsubmit={share}><p>{t('shareAdvice')}</p></Form>
{/if}
