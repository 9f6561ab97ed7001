<!-- A recorded game between CPUs, for the home page. -->
<script lang="ts">
  import demo from '$generated/demos/sevens.json';
  import { prefersReducedMotion } from 'svelte/motion';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import { indexOf, isRed, RANKS, SUIT_PATHS, SUITS } from './cards';

  const HEAD_START = 16;
  const MOVE_MS = 800;

  let shown = $state(HEAD_START);
  const moves = $derived(demo.moves.slice(0, shown));

  $effect(() => {
    if (prefersReducedMotion.current) return;
    const timer = setInterval(() => (shown = (shown + 1) % (demo.moves.length + 3)), MOVE_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="cloth" aria-hidden="true">
  <div class="cast">
    {#each demo.cpus as level, seat (seat)}
      <Avatar {level} mood={moves.at(-1)?.seat === seat ? 'happy' : 'calm'} />
    {/each}
  </div>
  <svg viewBox="0 0 518 222" data-film>
    {#each SUITS as suit, row (suit)}
      {#each RANKS as rank, column (rank)}
        <g transform="translate({column * 40} {row * 56})">
          <rect width="37" height="53" rx="5" fill="var(--felt-hollow)" />
          {#if rank === '7' || moves.some(({ cards }) => cards.includes(suit + rank))}
            <g class="laid" fill="var(--{isRed(suit) ? 'accent' : 'outline'})">
              <rect width="37" height="53" rx="5" fill="var(--card-face)" />
              <text x="18.5" y="24">{indexOf(suit + rank)}</text>
              <path d={SUIT_PATHS[suit]} transform="translate(18.5 39)" />
            </g>
          {/if}
        </g>
      {/each}
    {/each}
  </svg>
</div>

<style>
  .cloth {
    display: grid;
    gap: 3cqh;
    place-content: center;
    width: 100%;
    height: 100%;
    background: var(--felt-cloth);
  }

  .cast {
    display: grid;
    grid-auto-columns: 18cqh;
    grid-auto-flow: column;
    justify-content: space-evenly;
  }

  svg {
    height: 69cqh;
    overflow: visible;
  }

  .laid {
    font-size: 24px;
    font-weight: 600;
    text-anchor: middle;
    transform-box: fill-box;
    transform-origin: center;
    animation: pop-in 350ms var(--bounce);
  }
</style>
