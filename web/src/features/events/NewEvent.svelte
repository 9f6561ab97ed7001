<!-- The form that makes an event. Its defaults are enough for an evening. -->
<script lang="ts">
  import type { EventFormat } from '$generated/types/EventFormat';
  import type { EventView } from '$generated/types/EventView';
  import type { NewEvent } from '$generated/types/NewEvent';
  import { t as shared } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import { navigate } from '../../lib/router/router.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import Stepper from '../../lib/ui/Stepper.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { t as bots } from '../online/bots/text';
  import { MAX_WINS_OFFERED } from '../play/modes';
  import { allGames, getGame, lastGame } from '../shell/games';
  import type { TableChoices } from './tableUi';
  import { raceTitle, t } from './text';

  const MATCH_FORMATS: EventFormat[] = ['swiss', 'knockout', 'arena', 'roundRobin'];
  const MAX_ROUNDS = 20;
  const MAX_NAME_LENGTH = 60;

  let name = $state('');
  let id = $state(lastGame.id);
  let wantedFormat: EventFormat = $state('swiss');
  let wantedTrial = $state('');
  let swissRounds = $state(0);
  let raceRounds = $state(1);
  let arenaMinutes = $state(20);
  let raceMinutes = $state(5);
  let firstTo = $state(1);
  let thirdPlace = $state(false);
  let isListed = $state(false);
  let allowsBots = $state(false);
  let table: TableChoices['table'] = $state({ games: 1, turnSeconds: 20, cpus: [] });
  /** The rules that the organiser has changed here, by game. */
  const changedRules: Record<string, unknown> = $state({});

  const game = $derived(getGame(id));
  const races = $derived(game.races?.names ?? []);
  const formats = $derived<EventFormat[]>([
    ...(game.isSolo ? [] : MATCH_FORMATS),
    ...(game.races ? ['race' as const] : []),
  ]);
  const format = $derived(formats.includes(wantedFormat) ? wantedFormat : (formats[0] ?? 'race'));
  const trial = $derived(races.includes(wantedTrial) ? wantedTrial : (races[0] ?? ''));
  const editors = $derived(Promise.all([game.seatUi?.(), game.tableUi?.()]));

  async function create() {
    const [seatUi, tableUi] = await editors;
    const isRace = format === 'race';
    const body: NewEvent = {
      name: name.trim() || t('defaultName'),
      game: id,
      format,
      rounds: isRace ? raceRounds : swissRounds || undefined,
      minutes: isRace ? raceMinutes : arenaMinutes,
      rules: changedRules[id] ?? (seatUi ?? tableUi)?.default.chosenRules(),
      firstTo,
      table,
      trial: isRace ? trial : undefined,
      thirdPlace,
      isListed,
      allowsBots: allowsBots && !isRace,
    };
    navigate(`e/${(await api<EventView>('POST events', body)).code}`);
  }

  const numbers = (all: number[]) => all.map((one): [number, string] => [one, String(one)]);
</script>

<Form label={t('create')} onsubmit={create}>
  <label class="row">
    {t('eventName')}
    <input
      class="field name"
      maxlength={MAX_NAME_LENGTH}
      placeholder={t('defaultName')}
      autocomplete="off"
      bind:value={name}
    />
  </label>
  <Choice
    label={shared('game')}
    isStacked
    isUnlabelled
    options={allGames().map((one) => [one.id, one.title()])}
    bind:value={id}
  />
  <div class="formats" role="radiogroup" aria-label={t('format')}>
    {#each formats as one (one)}
      <label>
        <input
          class="cover"
          type="radio"
          name="format"
          checked={one === format}
          onchange={() => (wantedFormat = one)}
        />
        <strong>{t(`format.${one}`)}</strong>
        <span class="soft small">{t(`format.${one}.about`)}</span>
      </label>
    {/each}
  </div>

  {#if format === 'swiss'}
    <label class="row">
      {t('rounds')}
      <select class="field" bind:value={swissRounds}>
        <option value={0}>{t('rounds.auto')}</option>
        {#each { length: MAX_ROUNDS }, at}<option value={at + 1}>{at + 1}</option>{/each}
      </select>
    </label>
  {:else if format === 'arena'}
    <Choice
      label={t('arenaMinutes')}
      options={numbers([5, 10, 20, 30, 45, 60])}
      bind:value={arenaMinutes}
    />
  {:else if format === 'knockout' && !game.tableUi}
    <Switch label={t('thirdPlace')} bind:checked={thirdPlace} />
  {:else if format === 'race'}
    {#if races.length > 1}
      <Choice
        label={t('course')}
        isStacked
        isUnlabelled
        options={races.map((one) => [one, raceTitle(id, one)])}
        bind:value={() => trial, (one) => (wantedTrial = one)}
      />
    {/if}
    <Stepper label={t('rounds')} max={MAX_ROUNDS} bind:value={raceRounds} />
  {/if}

  <details>
    <summary>{t('moreOptions')}</summary>
    <div class="stack">
      {#if format === 'race'}
        <Choice
          label={t('raceMinutes')}
          options={numbers([3, 5, 10, 15])}
          bind:value={raceMinutes}
        />
      {:else}
        {#await editors then [seatUi, tableUi]}
          {const rules = $derived(changedRules[id] ?? (seatUi ?? tableUi)?.default.chosenRules())}
          {#if seatUi}
            <seatUi.default.RulesEditor
              {rules}
              onchange={(changed) => (changedRules[id] = changed)}
            />
            <Stepper label={shared('winsNeeded')} max={MAX_WINS_OFFERED} bind:value={firstTo} />
          {:else if tableUi}
            <tableUi.default.Editor
              choices={{ rules, table }}
              onchange={(change) => {
                changedRules[id] = change.rules ?? rules;
                table = change.table ?? table;
              }}
            />
          {/if}
        {:catch}
          <LoadFailed />
        {/await}
        <Switch label={bots('allow')} bind:checked={allowsBots} />
      {/if}
      <Switch label={t('listed')} bind:checked={isListed} />
    </div>
  </details>
  <p class="soft small">{t(isListed ? 'listed.about' : 'unlisted.about')}</p>
</Form>

<style>
  .name {
    flex: 1;
    width: 0;
  }

  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  .formats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-2);
  }

  .formats label {
    position: relative;
    display: grid;
    align-content: start;
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--line);
    border-radius: var(--radius-m);
  }

  .formats label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
