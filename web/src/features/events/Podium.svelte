<!-- The first three places of a finished event. Its sizes follow the font's. -->
<script lang="ts">
  import type { LiveEvent } from './event.svelte';
  import Face from './Face.svelte';
  import { formatResult } from './results';
  import { t } from './text';
  import Name from '../../lib/ui/Name.svelte';

  const { event }: { event: LiveEvent } = $props();

  /** If more than this share a place, the rest are only counted. */
  const MAX_SHOWN = 3;

  const { head } = $derived(event);
  const ranked = $derived(
    event.standings.filter((row) => head.format !== 'race' || row.points > 0),
  );
  const steps = $derived(
    [1, 2, 3]
      .map((place) => ({ place, rows: ranked.filter((row) => row.place === place) }))
      .filter(({ rows }) => rows.length > 0),
  );
</script>

<ol aria-label={t('podium')}>
  {#each steps as { place, rows } (place)}
    {const [first] = $derived(rows)}
    <li class="place{place}">
      <div
        class="faces"
        style:--face="{(place === 1 ? 5 : 4) / Math.sqrt(Math.min(rows.length, MAX_SHOWN))}em"
      >
        {#each rows.slice(0, MAX_SHOWN) as { player } (player)}<Face
            {event}
            {player}
            mood="happy"
          />{/each}
      </div>
      {#each rows.slice(0, MAX_SHOWN) as { player } (player)}<bdi>
          <Name text={event.nameOf(player)} />
        </bdi>{/each}
      {#if rows.length > MAX_SHOWN}<span class="soft">+{rows.length - MAX_SHOWN}</span>{/if}
      <div class="step">
        <strong>{place}</strong>
        {#if head.format === 'race' && head.rounds === 1}
          {first?.best ? formatResult(head, first.best) : ''}
        {:else if head.format !== 'knockout'}
          {t('points', { count: first?.points ?? 0 })}
        {/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.3em;
    align-items: end;
    justify-content: center;
    text-align: center;
  }

  li {
    display: grid;
    flex: 0 1 33%;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    animation: rise 500ms var(--delay) var(--bounce) backwards;
  }

  .place1 {
    --colour: var(--yellow);
    --height: 6em;
    --delay: 1600ms;
    order: 2;
  }

  .place2 {
    --colour: var(--stone);
    --height: 4.8em;
    --delay: 800ms;
    order: 1;
  }

  .place3 {
    --colour: var(--wood);
    --height: 4em;
    --delay: 0ms;
    order: 3;
  }

  .faces {
    display: flex;
    justify-content: center;
  }

  bdi {
    font-size: 1.1em;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .step {
    display: grid;
    align-content: center;
    height: var(--height);
    margin-top: 0.3em;
    border: 0.15em solid var(--outline);
    border-radius: 0.8em 0.8em 0.2em 0.2em;
    background: var(--colour);
    color: var(--outline);
    font-weight: 600;
    line-height: 1.1;
  }

  strong {
    font-size: 2em;
    font-weight: 700;
    line-height: 1;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 30%;
    }
  }
</style>
