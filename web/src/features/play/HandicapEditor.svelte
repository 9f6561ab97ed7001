<script lang="ts">
  import { getGame } from '../shell/games';
  import type { Handicap } from './handicaps';
  import { t } from './party/text';

  interface Props {
    handicap: Handicap;
    /** The seat's game. */
    game: string;
    onchange: (handicap: Handicap) => void;
  }
  const { handicap, game, onchange }: Props = $props();

  const SPEEDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const ATTACKS = [25, 50, 75, 100, 125, 150, 200, 300, 400];
  const ROWS = [0, 1, 2, 3, 4, 5, 6];

  // A program may have set a factor that is not on the list.
  const attacks = $derived([...new Set([...ATTACKS, handicap.attack])].sort((a, b) => a - b));
</script>

{#snippet part(name: keyof Handicap, options: [number | null, string][])}
  <label class="row">
    {t(`handicap.${name}`)}
    <select
      class="field"
      bind:value={() => handicap[name], (value) => onchange({ ...handicap, [name]: value })}
    >
      {#each options as [value, text] (value)}<option {value}>{text}</option>{/each}
    </select>
  </label>
{/snippet}

<div role="group" aria-label={t('handicap')}>
  {@render part(
    'speed',
    SPEEDS.map((steps) => [steps, steps > 0 ? `+${steps}` : t('usual')]),
  )}
  {@render part(
    'attack',
    attacks.map((percent) => [percent, `${percent}%`]),
  )}
  {#if getGame(game).hasColours}
    {@render part(
      'colours',
      [null, 3, 4, 5].map((colours) => [colours, colours ? String(colours) : t('usual')]),
    )}
  {/if}
  {@render part(
    'garbage',
    ROWS.map((rows) => [rows, rows > 0 ? t('rows', { rows }) : t('none')]),
  )}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }

  select {
    flex: none;
    width: 8.5rem;
  }
</style>
