<!-- Asks how to play on from a moment of a record. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import { playerName } from '../../play/names';
  import type { RecordSource } from '../../records/source';
  import { t as records } from '../../records/text';
  import { navigate } from '../../../lib/router/router.svelte';
  import Choice from '../../../lib/ui/Choice.svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { openInEditor } from '../editing/open';
  import RivalField from '../RivalField.svelte';
  import { takeOverChoices } from '../saved';
  import type { StudyAdapter } from '../adapter';
  import { explain, t } from '../text';
  import { takeOverHref } from './choices';

  interface Props {
    source: RecordSource;
    study: StudyAdapter;
    frame: number;
    seat?: number;
    onclose: () => void;
  }
  const props: Props = $props();
  const { source, study, frame, onclose } = untrack(() => props);
  const { game, players } = source.overview;
  const { screens, editor } = study;

  const hasBoard = 'board' in screens;
  const firstPerson = Math.max(
    0,
    players.findIndex(({ cpu }) => !cpu),
  );
  const firstSeat = untrack(() => props.seat) ?? firstPerson;

  let seat = $state(firstSeat);
  let level = $state(
    players.length > 1 ? (players[1 - firstSeat]?.cpu ?? takeOverChoices.level) : 0,
  );
  let failure: string | undefined = $state();

  function play() {
    if (hasBoard && level > 0) takeOverChoices.level = level;
    const { isFresh } = takeOverChoices;
    navigate(takeOverHref({ frame, seat: source.whole?.seat ?? seat, level, isFresh }));
  }

  async function edit() {
    try {
      await openInEditor(game, source.replay.json(), frame, seat);
    } catch (error) {
      failure = explain(error, study);
    }
  }
</script>

<Dialog title={records('takeOver')} oncancel={onclose}>
  {#if players.length > 1}
    <label class="row">
      {t('playAs')}
      <select class="field" bind:value={seat}>
        {#each players as player, index (index)}<option value={index}>
            {index + 1}P {playerName(player)}
          </option>{/each}
      </select>
    </label>
  {:else if source.whole && players[0]}
    <p class="row">
      {t('playAs')}<strong>{source.whole.seat + 1}P {playerName(players[0])}</strong>
    </p>
  {/if}
  {#if hasBoard}
    <RivalField label={shared('rival')} bind:level />
  {/if}
  <Choice
    label={'board' in screens ? t('pieces') : (screens.takeOver?.dealLabel() ?? '')}
    options={[
      ['same', t('same')],
      ['fresh', t('fresh')],
    ]}
    bind:value={
      () => (takeOverChoices.isFresh ? 'fresh' : 'same'),
      (deal) => (takeOverChoices.isFresh = deal === 'fresh')
    }
  />
  <p class="soft small">{t('takeOverAdvice')}</p>
  {#if failure}<p class="warning" role="alert">{failure}</p>{/if}
  <button class="button primary" onclick={play}><Icon name="play" />{shared('start')}</button>
  {#if editor}<button class="button" onclick={edit}>
      <Icon name="folder" />{t('openInEditor')}
    </button>{/if}
</Dialog>
