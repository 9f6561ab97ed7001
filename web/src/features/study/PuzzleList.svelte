<!-- All of a game's puzzles by number, with those that are solved. -->
<script lang="ts">
  import type { CataloguePuzzle } from '$generated/types/study/CataloguePuzzle';
  import Icon from '../../lib/ui/Icon.svelte';
  import { puzzleHref } from './exercise/assignments';
  import { t } from './text';

  interface Props {
    game: string;
    puzzles: CataloguePuzzle[];
    isSolved: (id: string) => boolean;
  }
  const { game, puzzles, isSolved }: Props = $props();

  const GRADES = [1, 2, 3, 4, 5] as const;
</script>

<section class="card panel">
  {#each GRADES as grade (grade)}
    <h3 class="soft small">{t(`difficulty.${grade}`)}</h3>
    <ol>
      {#each puzzles.filter((puzzle) => puzzle.grade === grade) as { id, number } (id)}
        {const solved = $derived(isSolved(id))}
        <li>
          <a class={{ solved }} href={puzzleHref(game, id)}>
            {number}{#if solved}<Icon name="check" /><span class="unseen">{t('solved')}</span>{/if}
          </a>
        </li>
      {/each}
    </ol>
  {/each}
</section>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(2.75rem, 6vw, 4.6rem), 1fr));
    gap: var(--space-1);
  }

  ol a {
    display: flex;
    align-items: center;
    justify-content: center;
    height: var(--touch-target);
    border: 2px solid transparent;
    border-radius: var(--radius-s);
    background: var(--sunken);
    font-size: var(--text-s);
    font-weight: 600;
  }

  ol a:hover {
    border-color: var(--accent);
  }

  ol .solved {
    background: var(--best);
    color: var(--outline);
  }
</style>
