<!-- A card that fills its parent. A narrow one shows only its rank and suit. -->
<script lang="ts">
  import { FIGURES, PANEL, PIPS, STAR, type Part } from './art';
  import { indexOf, isRed, JOKER, rankOf, SUIT_PATHS, suitOf } from './cards';

  /** Without `card`, the card is face down. */
  const { card, isDimmed = false }: { card?: string; isDimmed?: boolean } = $props();
</script>

{#snippet shapes(parts: Part[])}
  {#each parts as [colour, path] (path)}
    <path d={path} style:fill={colour === 'none' ? colour : `var(--${colour})`} />
  {/each}
{/snippet}

<span
  class={['face', card ? { red: isRed(card), joker: card === JOKER, shaded: isDimmed } : 'back']}
  aria-hidden="true"
>
  {#if card}
    {const suit = $derived(suitOf(card))}
    {const mark = $derived(suit ? SUIT_PATHS[suit] : STAR)}
    {const index = $derived(suit ? indexOf(card) : '')}
    {const figure = $derived(FIGURES[index || card])}
    <svg class="whole" viewBox="0 0 100 140">
      {#each [0, 180] as angle (angle)}
        <g transform="rotate({angle} 50 70)">
          <text x="15" y="26" class={{ tight: index === '10' }}>{index}</text>
          <path d={mark} transform="translate(15 {suit ? 38 : 18}) scale({suit ? 0.7 : 0.85})" />
        </g>
      {/each}
      {#if figure}
        {const [x, y, scale] = $derived(figure.emblem)}
        <g style:--tint="var(--{figure.tint})">
          <path class="panel" d={PANEL} />
          <g class="outlined">{@render shapes(figure.parts)}</g>
          {@render shapes(figure.details)}
          <path d={mark} fill="var(--white)" transform="translate({x} {y}) scale({scale})" />
        </g>
      {:else}
        {#each PIPS[rankOf(card)] ?? [] as [x, y] (`${x} ${y}`)}
          {const size = $derived(index === 'A' ? 2.3 : rankOf(card) > 6 ? 0.9 : 1.05)}
          <path d={mark} transform="translate({x} {y}) scale({size} {y > 70 ? -size : size})" />
        {/each}
      {/if}
    </svg>
    <svg class="brief" viewBox="0 0 44 64">
      <text x="22" y="28" class={{ tight: index === '10' }}>{index}</text>
      <path d={mark} transform="translate(22 {suit ? 47 : 32}) scale({suit ? 1.2 : 1.7})" />
    </svg>
  {/if}
</span>

<style>
  .face {
    --suit: var(--outline);
    --robe: var(--blue);
    --blush: #ffa9a0;
    display: block;
    width: 100%;
    height: 100%;
    container-type: inline-size;
    border-radius: 10% / 7%;
    background: var(--card-face);
    box-shadow:
      0 0 0 1px var(--card-edge),
      0 2px 3px var(--card-edge);
    transition: background-color 180ms;
  }

  .red {
    --suit: var(--accent);
    --robe: var(--red);
  }

  .joker {
    --suit: var(--purple);
  }

  .back {
    border: 2px solid var(--card-face);
    background: repeating-conic-gradient(var(--accent) 0 25%, var(--accent-edge) 0 50%) center / 34%
      24.3%;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: var(--suit);
  }

  text {
    font-size: 27px;
    font-weight: 600;
    text-anchor: middle;
  }

  .tight {
    letter-spacing: -0.09em;
  }

  .panel {
    fill: color-mix(in srgb, var(--tint) 24%, var(--white));
  }

  .outlined {
    stroke: var(--outline);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }

  /* Only the paper takes the felt's colour. The ink stays clear, since the player plans with it. */
  .shaded {
    background: var(--card-dimmed);
  }

  .shaded.red {
    --suit: #b32a19;
  }

  .shaded .panel {
    fill: var(--felt);
    opacity: 0.16;
  }

  .brief {
    display: none;
  }

  .brief text {
    font-size: 32px;
  }

  @container (width < 46px) {
    .whole {
      display: none;
    }

    .brief {
      display: block;
    }
  }
</style>
