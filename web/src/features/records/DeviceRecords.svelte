<!-- One page of the rounds that this browser keeps. -->
<script lang="ts">
  import type { MatchRow } from '$generated/types/MatchRow';
  import { me } from '../../lib/net/me.svelte';
  import { ownRounds } from '../../lib/net/outbox/outbox.svelte';
  import type { LocalRecord } from '../../lib/net/outbox/rounds';
  import { watch } from '../../lib/net/outbox/watch.svelte';
  import { route, navigate, withQuery } from '../../lib/router/router.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { untrack } from 'svelte';
  import { refreshLabels } from './copies';
  import { groupByMatch, rowsOf } from './match/local';
  import RecordList from './RecordList.svelte';
  import { isStarred, KEPT_ROUNDS } from './saved';
  import { t } from './text';

  /** Empty parameters are left out. */
  const { game, from, until }: { game: string; from: string; until: string } = $props();

  const PAGE = 20;

  const all = watch(() => ownRounds().all());
  const onlyStarred = $derived(route.query.has('starred'));
  const isOfGame = ({ entry }: LocalRecord) =>
    [entry, ...entry.seats].some((one) => one.game === game);
  /** Each item has the rounds of one row. */
  const found = $derived.by(() => {
    const end = Math.min(Number(until || Infinity), Number(route.query.get('before') || Infinity));
    return groupByMatch(all.current ?? [])
      .filter((rounds) => !game || rounds.some(isOfGame))
      .filter((rounds) => !onlyStarred || rounds.some(({ entry }) => isStarred(entry)))
      .filter(([last]) => last && Number(from) <= last.entry.playedAt && last.entry.playedAt < end);
  });
  const shown = $derived(found.slice(0, PAGE));
  const next = $derived(found.length > PAGE ? String(shown.at(-1)?.[0]?.entry.playedAt) : null);
  const sentIds = $derived(
    shown
      .flat()
      .flatMap(({ entry, upload }) => (upload === 'sent' ? entry.id : []))
      .join(),
  );

  $effect(() => {
    if (sentIds) void untrack(() => refreshLabels(shown.flat()));
  });

  function roundsOf({ record }: MatchRow) {
    return shown.find(([last]) => last?.entry.id === record.id)?.map(({ entry }) => entry) ?? [];
  }

  function showStarred(isOn: boolean) {
    navigate(withQuery({ starred: isOn ? '1' : '', before: '' }), { replace: true });
  }
</script>

<div class="row">
  <p class="soft small">
    {me.registered ? t('deviceAdvice', { count: KEPT_ROUNDS }) : t('guestAdvice')}
  </p>
  <Switch label={t('onlyStarred')} bind:checked={() => onlyStarred, showStarred} />
</div>
{#if all.current}
  <RecordList
    page={{ rows: rowsOf(shown), next }}
    isFiltered={Boolean(game || from || until || onlyStarred)}
    starredWith={roundsOf}
  />
{/if}

<style>
  .row {
    flex-wrap: wrap;
  }

  p {
    flex: 1 1 20rem;
  }
</style>
