<!-- Those who have joined so far. The names shrink as they grow in number. -->
<script lang="ts">
  import type { LiveEvent } from '../event.svelte';
  import Face from '../Face.svelte';
  import { t } from '../text';
  import Name from '../../../lib/ui/Name.svelte';

  const { event }: { event: LiveEvent } = $props();

  const MAX_SHOWN = 64;

  const count = $derived(event.standings.length);
  const columns = $derived(count > 42 ? 4 : count > 16 ? 3 : 2);
</script>

<div>
  <h2>{count > 0 ? t('players', { count }) : t('noPlayers')}</h2>
  <ul style:--columns={columns}>
    {#each event.standings.slice(-MAX_SHOWN) as { player } (player)}
      <li><Face {event} {player} /><bdi><Name text={event.nameOf(player)} /></bdi></li>
    {/each}
  </ul>
</div>

<style>
  h2 {
    margin: 0.3em 0 0.4em;
    font-size: 1.4em;
    text-align: center;
  }

  ul {
    --face: 1.35em;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.05em 0.5em;
    font-size: calc(2.6em / var(--columns));
  }

  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    animation: pop-in 400ms var(--bounce);
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
