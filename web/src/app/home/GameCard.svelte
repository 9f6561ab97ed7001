<script lang="ts">
  import Activity from '../../features/online/Activity.svelte';
  import type { Game } from '../../features/shell/games';
  import Icon from '../../lib/ui/Icon.svelte';
  import Loaded from '../../lib/ui/Loaded.svelte';
  import { hasSimd } from '../../lib/ui/simd';

  const { game }: { game: Game } = $props();
</script>

<article class="card liftable">
  <div class="window">
    {#if game.miniature && hasSimd()}<Loaded component={game.miniature} />{/if}
  </div>
  <div class="label">
    <h2><a href={game.id}>{game.title()}<Icon name="play" /></a></h2>
    <p class="soft">{game.blurb()}</p>
    <Activity game={game.id} />
  </div>
</article>

<style>
  article {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow: hidden;
  }

  .window {
    display: grid;
    place-items: center;
    aspect-ratio: 7 / 4;
    background: repeating-conic-gradient(var(--accent-wash) 0 10deg, var(--sunken) 0 20deg);
  }

  .window:not(:has(:global([role='alert']))) {
    container-type: size;
  }

  /* A button sits above the link that covers the card. */
  .window :global(button) {
    position: relative;
    z-index: 1;
  }

  .label {
    padding: var(--space-3) clamp(var(--space-3), 1.5vw, var(--space-5));
  }

  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    outline: none;
    color: var(--accent-text);
    font-size: clamp(1.1rem, 2.2vw, 1.8rem);
    font-weight: 700;
    white-space: nowrap;
  }

  a :global(svg) {
    width: 1em;
    height: 1em;
    fill: currentcolor;
  }

  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  article:has(a:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  @media (width < 46rem), (height < 32rem) {
    article {
      border-radius: var(--radius-m);
    }

    .label {
      padding-block: var(--space-2);
    }

    p {
      display: none;
    }
  }
</style>
