<script lang="ts">
  import type { RecordPage } from '$generated/types/RecordPage';
  import { me } from '../../lib/net/me.svelte';
  import { allGames, findGame } from '../shell/games';
  import { t as shared } from '../../lib/i18n';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { t as net } from '../../lib/net/text';
  import Page from '../shell/Page.svelte';
  import { navigate, route, withQuery } from '../../lib/router/router.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import OpenFile from './OpenFile.svelte';
  import RecordList from './RecordList.svelte';
  import ServerRecords from './ServerRecords.svelte';
  import { allLocalRecords, storageStatus, MAX_LOCAL_RECORDS } from '../play/localRecords.svelte';
  import { t } from './text';

  const SHOWS = ['all', 'mine', 'device'] as const;
  const PAGE = 20;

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

  async function loadLocalPage(): Promise<RecordPage> {
    const earliest = Number(from);
    const wanted = game;
    const end = Math.min(Number(until || Infinity), Number(asked('before') || Infinity));
    const entries = (await allLocalRecords())
      .map(({ entry }) => entry)
      .filter((entry) => !wanted || entry.game === wanted)
      .filter(({ playedAt }) => earliest <= playedAt && playedAt < end);
    const next = entries.length > PAGE ? String(entries[PAGE - 1]?.playedAt) : null;
    return { records: entries.slice(0, PAGE), next };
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

    {#if show === 'device'}
      {#if storageStatus.isUnavailable}<p class="warning">{t('forgetful')}</p>{/if}
      {#if storageStatus.isQuotaFull}<p class="warning">{net('quotaFull')}</p>{/if}
      <p class="soft small">{t('deviceAdvice', { count: MAX_LOCAL_RECORDS })}</p>
      <Fetched load={loadLocalPage}>
        {#snippet children(page)}<RecordList {page} {isFiltered} />{/snippet}
      </Fetched>
    {:else}
      {#await me.loaded then}
        {#if !me.registered}<a class="link" href="records?show=device">{t('seeDevice')}</a>{/if}
        {#if show === 'mine' && !me.user}
          <RecordList page={{ records: [], next: null }} />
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
