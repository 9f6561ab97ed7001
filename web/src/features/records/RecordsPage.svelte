<script lang="ts">
  import { me } from '../../lib/net/me.svelte';
  import { allGames, findGame } from '../shell/games';
  import { t as shared } from '../../lib/i18n';
  import Page from '../shell/Page.svelte';
  import { navigate, route, withQuery } from '../../lib/router/router.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import OpenFile from './OpenFile.svelte';
  import RecordList from './RecordList.svelte';
  import ServerRecords from './ServerRecords.svelte';
  import DeviceRecords from './DeviceRecords.svelte';
  import OutboxStatus from './OutboxStatus.svelte';
  import { t } from './text';

  const SHOWS = ['all', 'mine', 'device'] as const;

  const asked = (name: string) => route.query.get(name) ?? '';
  const show = $derived(SHOWS.find((known) => known === asked('show')) ?? 'all');
  const game = $derived(findGame(asked('game'))?.id ?? '');
  const player = $derived(show === 'all' ? asked('player').trim() : '');
  const from = $derived(startOfDay(asked('from'), 0));
  const until = $derived(startOfDay(asked('to'), 1));
  const isFiltered = $derived(Boolean(game || player || from || until));

  /** Returns the timestamp of a day's start in the local time zone, or '' if `date` is invalid. */
  function startOfDay(date: string, daysLater: number): string {
    const [year = NaN, month = NaN, day = NaN] = date.split('-').map(Number);
    return String(new Date(year, month - 1, day + daysLater).getTime() || '');
  }

  function search(form: HTMLFormElement) {
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    navigate(withQuery({ ...Object.fromEntries(fields), before: '' }));
  }
</script>

<Page>
  <div class="column">
    <div class="row">
      <h1>{shared('records')}</h1>
      <OpenFile />
    </div>
    <section class="card panel">
      <Choice
        label={t('show')}
        isStacked
        isUnlabelled
        options={SHOWS.map((one) => [one, t(`show.${one}`)])}
        bind:value={() => show, (chosen) => navigate(withQuery({ show: chosen, before: '' }))}
      />
      <form
        role="search"
        onsubmit={(event) => {
          event.preventDefault();
          search(event.currentTarget);
        }}
      >
        {#if show === 'all'}
          <label>
            {t('player')}<input
              class="field"
              name="player"
              placeholder={t('wholeName')}
              value={player}
            />
          </label>
        {/if}
        <label>
          {t('game')}
          <select class="field" name="game" value={game}>
            <option value="">{t('anyGame')}</option>
            {#each allGames() as { id, title } (id)}<option value={id}>{title()}</option>{/each}
          </select>
        </label>
        {#each ['from', 'to'] as const as name (name)}
          <label>{t(name)}<input class="field" type="date" {name} value={asked(name)} /></label>
        {/each}
        <button class="button">{t('search')}</button>
      </form>
    </section>

    <OutboxStatus />
    {#if show === 'device'}
      <DeviceRecords {game} {from} {until} />
    {:else}
      {#await me.loaded then}
        {#if !me.registered}<a class="link" href="records?show=device">{t('seeDevice')}</a>{/if}
        {#if show === 'mine' && !me.user}
          <RecordList page={{ rows: [], next: null }} />
        {:else}
          {const mine = $derived(show === 'mine' ? 'true' : '')}
          <ServerRecords search={{ game, player, from, until, mine }} {isFiltered} />
        {/if}
      {/await}
    {/if}
    <p class="soft small drop">{t('dropAdvice')}</p>
  </div>
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--space-2) var(--space-3);
    align-items: end;
  }

  label {
    display: grid;
    font-size: var(--text-s);
    font-weight: 600;
  }

  .field {
    width: 100%;
  }

  .drop {
    text-align: center;
  }

  @media (pointer: coarse) {
    .drop {
      display: none;
    }
  }
</style>
