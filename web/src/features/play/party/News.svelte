<!-- Says how many are left, and for a moment who has just been knocked out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardSource } from '../boardSource.svelte';
  import { t } from './text';

  const { boards }: { boards: BoardSource } = $props();

  const SHOWN_MS = 3500;

  const outs = $derived(boards.crowd.map(({ isOut }) => Number(isOut)).join(''));
  const left = $derived(outs.replaceAll('1', '').length);

  let before = untrack(() => outs);
  let news = $state('');

  $effect(() => {
    const seat = [...outs].findIndex((isOut, at) => isOut === '1' && before[at] === '0');
    before = outs;
    news = seat < 0 ? '' : untrack(() => describe(seat));
    const timer = setTimeout(() => (news = ''), SHOWN_MS);
    return () => clearTimeout(timer);
  });

  function describe(seat: number): string {
    const name = boards.seats[seat]?.name ?? '';
    const by = boards.seats[boards.crowd[seat]?.knockedOutBy ?? -1]?.name;
    return by === undefined ? t('isOut', { name }) : t('knockedOut', { name, by });
  }
</script>

<strong>{t('left', { left, all: outs.length })}</strong>
<p role="status">{news}</p>

<style>
  strong {
    flex: none;
    color: var(--accent-text);
    white-space: nowrap;
  }

  p {
    min-width: 0;
    max-height: 2.3em;
    overflow: hidden;
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.15;
  }
</style>
