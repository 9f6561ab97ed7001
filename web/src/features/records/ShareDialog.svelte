<!-- The dialog with a record's link and downloads, and the buttons to share, report or delete it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatDate } from '../../lib/i18n';
  import { watchDelivery } from '../../lib/net/outbox/watch.svelte';
  import { ownRounds } from '../../lib/net/outbox/outbox.svelte';
  import { isLocalId } from '../../lib/net/outbox/rounds';
  import { playerName } from '../play/names';
  import Choice from '../../lib/ui/Choice.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import More from '../../lib/ui/More.svelte';
  import { saveFile } from '../../lib/ui/saveFile';
  import NotationFields from './NotationFields.svelte';
  import DeleteRecord from './DeleteRecord.svelte';
  import { refreshLabels } from './copies';
  import RecordPeople from './RecordPeople.svelte';
  import ShareLink from './ShareLink.svelte';
  import { fileStem, type RecordSource } from './source';
  import { modeTitle, t, visibilityOf } from './text';

  const { source, frame, onclose }: { source: RecordSource; frame: number; onclose: () => void } =
    $props();

  const { replay, overview, playedAt } = $derived(source);
  const delivery = watchDelivery(() => source.entry?.id);
  const round = $derived(delivery.current?.round);
  const entry = $derived(round?.entry ?? (delivery.current && source.entry));
  let seat = $state(0);
  /** The game's own notation, if it has one. */
  const format = $derived(replay.formats()[0]);

  void ownRounds()
    .get(untrack(() => source.entry?.id ?? ''))
    .then((round) => round && refreshLabels([round]));

  function download(text: string, ending: string) {
    saveFile(new Blob([text]), `${fileStem(playedAt)}.${ending}`);
  }
</script>

<Dialog title={t('share')} oncancel={onclose}>
  <p class="soft">
    {entry ? `${modeTitle(entry)} · ` : ''}{formatDate(playedAt)}{entry
      ? ` · ${visibilityOf(entry)}`
      : ''}
  </p>
  <ShareLink {source} {frame} />
  <More name="share" about={t('downloads')}>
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
  </More>
  {#if entry && !isLocalId(entry.id)}<RecordPeople {entry} />{/if}
  {#if entry}<DeleteRecord {entry} {round} />{/if}
</Dialog>
