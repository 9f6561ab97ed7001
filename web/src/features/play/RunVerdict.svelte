<!-- Says whether a run of a trial is ranked, and changes as the server answers. -->
<script lang="ts">
  import type { Leaderboard } from '$generated/types/Leaderboard';
  import { t } from '../../lib/i18n';
  import { api } from '../../lib/net/api';
  import { me } from '../../lib/net/me.svelte';
  import { verdictOf, watchDelivery } from '../../lib/net/outbox/watch.svelte';
  import type { Recorder } from './recorder.svelte';

  const { recorder }: { recorder: Recorder } = $props();

  const delivery = watchDelivery(() => recorder.lastId);
  const verdict = $derived(recorder.unranked ?? verdictOf(delivery.current));

  /** The player's place on the leaderboard, from 1, or 0 if they have none. */
  let place = $state(0);
  $effect(() => {
    if (verdict !== 'best' && verdict !== 'notBest') return;
    api<Leaderboard>(`GET leaderboards/${recorder.game}/${recorder.label}`).then(
      ({ entries }) => (place = 1 + entries.findIndex(({ name }) => name === me.registered?.name)),
      () => undefined,
    );
  });
</script>

{#if verdict !== 'unfinished'}<span class="small" role="status">
    {t(`verdict.${verdict}`)}
  </span>{/if}
<a class="link small" href="rankings">{place ? t('rankingsPlace', { place }) : t('rankings')}</a>
