<!-- Shows how many other people are waiting for a game or playing it online, if any are. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import { lobby } from './lobby.svelte';

  const { game }: { game: string } = $props();

  const text = $derived.by(() => {
    const { games = [], waitsFor, plays } = { ...lobby() };
    const { waiting = 0, playing = 0 } = { ...games.find((one) => one.game === game) };
    const counts = [
      ['waitingCount', waiting - Number(waitsFor === game)],
      ['playingCount', playing - Number(plays === game)],
    ] as const;
    return counts.flatMap(([key, count]) => (count > 0 ? t(key, { count }) : [])).join(' · ');
  });
</script>

{#if text}<span class="soft small">{text}</span>{/if}

<style>
  span::before {
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.4em;
    border-radius: 50%;
    background: var(--green);
    content: '';
  }
</style>
