<!-- One page of the rounds that this browser keeps. -->
<script lang="ts">
  import { me } from '../../lib/net/me.svelte';
  import { ownRounds } from '../../lib/net/outbox/outbox.svelte';
  import { watch } from '../../lib/net/outbox/watch.svelte';
  import { route, navigate, withQuery } from '../../lib/router/router.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { untrack } from 'svelte';
  import { refreshLabels } from './copies';
  import RecordList from './RecordList.svelte';
  import { isStarred, KEPT_ROUNDS } from './saved';
  import { t } from './text';

  /** Empty parameters are left out. */
  const { game, from, until }: { game: string; from: string; until: string } = $props();

  const PAGE = 20;

  const all = watch(() => ownRounds().all());
  const onlyStarred = $derived(route.query.has('starred'));
  const found = $derived.by(() => {
    const end = Math.min(Number(until || Infinity), Number(route.query.get('before') || Infinity));
    return (all.current ?? [])
      .filter(({ entry }) => (!game || entry.game === game) && (!onlyStarred || isStarred(entry)))
      .filter(({ entry }) => Number(from) <= entry.playedAt && entry.playedAt < end);
  });
  const shown = $derived(found.slice(0, PAGE));
  const next = $derived(found.length > PAGE ? String(shown.at(-1)?.entry.playedAt) : null);
  const sentIds = $derived(
    shown.flatMap(({ entry, upload }) => (upload === 'sent' ? entry.id : [])).join(),
  );

  $effect(() => {
    if (sentIds) void untrack(() => refreshLabels(shown));
  });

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
    page={{ records: shown.map(({ entry }) => entry), next }}
    isFiltered={Boolean(game || from || until || onlyStarred)}
    hasStars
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
