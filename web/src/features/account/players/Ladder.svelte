<!-- The ranking of one game's bots, and their matches that are running. -->
<script lang="ts">
  import type { Leaderboard } from '$generated/types/Leaderboard';
  import { Polled } from '../../../lib/net/polled.svelte';
  import Empty from '../../../lib/ui/Empty.svelte';
  import LiveList from '../../online/LiveList.svelte';
  import { lobby } from '../../online/lobby.svelte';
  import RankingList from '../RankingList.svelte';
  import { t } from './text';

  const { game }: { game: string } = $props();

  const POLL_MS = 15_000;

  const board = new Polled<Leaderboard>(() => `leaderboards/${game}/rating?bots=true`, {
    everyMs: POLL_MS,
  });
  const live = $derived(
    (lobby()?.live ?? []).filter(
      (room) => room.game === game && room.isQuick && room.seats.some((seat) => seat?.isBot),
    ),
  );
</script>

{#if live.length > 0}<LiveList {live} ownRoom={null} />{/if}
<section class="card panel">
  <h2>{t('ladder')}</h2>
  <p class="soft small">{t('ladder.advice')}</p>
  {#if board.value?.entries.length}
    <RankingList entries={board.value.entries} areBots />
  {:else if board.value && live.length === 0}
    <Empty>{t('noLadder')}</Empty>
  {/if}
</section>
