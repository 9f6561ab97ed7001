<!-- The simulator's pairs. A puyo takes the brush's colour, or else the next one. -->
<script lang="ts">
  import type { DiagramMove as Move } from '$generated/types/puyo/DiagramMove';
  import IconButton from '../../../lib/ui/IconButton.svelte';
  import { pairName, t } from './text';
  import Piece from './Piece.svelte';

  interface Props {
    moves: Move[];
    /** How many of the moves are made. */
    made: number;
    brush: string;
    onchange: (moves: Move[]) => void;
  }
  const { moves, made, brush, onchange }: Props = $props();

  const COLOURS = 'RGBYP';
  const DEALT = 4;

  function recolour(at: number, half: number) {
    const move = moves[at];
    if (!move || !('pair' in move)) return;
    const [pair, placement] = move.pair;
    const now = pair.charAt(half);
    const next =
      COLOURS.includes(brush) && brush !== now
        ? brush
        : COLOURS.charAt((COLOURS.indexOf(now) + 1) % COLOURS.length);
    onchange(moves.with(at, { pair: [[...pair].with(half, next).join(''), placement] }));
  }

  function add(count: number) {
    const colour = () => COLOURS.charAt(Math.floor(Math.random() * DEALT));
    onchange([
      ...moves,
      ...Array.from({ length: count }, (): Move => ({ pair: [colour() + colour(), null] })),
    ]);
  }
</script>

<div class="row">
  <h2>{t('pairs')}</h2>
  <div class="buttons">
    <IconButton
      icon="minus"
      label={t('removePair')}
      disabled={moves.length === 0}
      onclick={() => onchange(moves.slice(0, -1))}
    />
    <IconButton icon="plus" label={t('addPair')} onclick={() => add(1)} />
    <IconButton icon="shuffle" label={t('dealPairs')} onclick={() => add(10)} />
  </div>
</div>
{#if moves.length > 0}
  <ol>
    {#each moves as move, at (at)}
      <li class={{ made: at < made, due: at === made }}>
        <Piece piece={'pair' in move ? move.pair[0] : '##'} />
        {#if 'pair' in move}
          {#each [1, 0] as half (half)}
            <button
              style:top="{50 * (1 - half)}%"
              aria-label={t('recolour', {
                number: at + 1,
                colour: pairName(move.pair[0].charAt(half)),
              })}
              onclick={() => recolour(at, half)}
            ></button>
          {/each}
        {/if}
      </li>
    {/each}
  </ol>
{/if}
<p class="soft small">{t('pairsAdvice')}</p>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    font-size: 1.9rem;
  }

  li {
    position: relative;
    padding: 0.15rem;
    border: 2px solid transparent;
    border-radius: var(--radius-s);
    background: var(--sunken);
  }

  .made {
    opacity: 0.45;
  }

  .due {
    border-color: var(--ink);
  }

  li button {
    position: absolute;
    left: 0;
    width: 100%;
    height: 50%;
  }
</style>
