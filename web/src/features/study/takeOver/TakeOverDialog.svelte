<!-- How to play on from a moment of a record. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import { playerName, rival } from '../../play/names';
  import { rivals } from '../../../lib/ui/avatars';
  import type { RecordSource } from '../../records/source';
  import { t as records } from '../../records/text';
  import { navigate } from '../../../lib/router/router.svelte';
  import Choice from '../../../lib/ui/Choice.svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { ask } from '../calls';
  import { takeOverChoices } from '../saved';
  import { loadSubject } from '../adapter';
  import { explain, t } from '../text';
  import { hrefOf } from './choices';

  const props: { source: RecordSource; frame: number; seat?: number; onclose: () => void } =
    $props();
  const { source, frame, onclose } = untrack(() => props);
  const { game, players } = source.overview;

  const hasBoards = game !== 'sevens';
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
    if (hasBoards && level > 0) takeOverChoices.level = level;
    navigate(hrefOf({ frame, seat, level, isFresh: takeOverChoices.isFresh }));
  }

  async function edit() {
    try {
      const [subject, position] = await Promise.all([
        loadSubject(game),
        ask('position', source.replay.json(), frame, seat),
      ]);
      navigate(subject.editorHref(position));
    } catch (error) {
      failure = explain(error);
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
  {/if}
  {#if hasBoards}
    <label class="row">
      {shared('rival')}
      <select class="field" bind:value={level}>
        <option value={0}>{t('alone')}</option>
        {#each { length: rivals.length }, index}
          <option value={index + 1}>
            {shared('level', { level: index + 1 })} · {rival(index + 1).name}
          </option>
        {/each}
      </select>
    </label>
  {/if}
  <Choice
    label={t(hasBoards ? 'pieces' : 'hiddenCards')}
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
  {#if hasBoards}<button class="button" onclick={edit}>
      <Icon name="folder" />{t('openInEditor')}
    </button>{/if}
</Dialog>
