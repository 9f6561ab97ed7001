<!-- A card that fills its parent. A narrow one shows only its rank and suit. -->
<script lang="ts">
  import { faces } from '../../lib/ui/avatars';
  import { FIGURES, PIPS, STAR } from './art';
  import { indexOf, isRed, JOKER, rankOf, SUIT_PATHS, suitOf } from './cards';

  /** Without `card`, the card is face down. */
  const { card }: { card?: string } = $props();
</script>

<span
  class={['face', card ? { red: isRed(card), joker: card === JOKER } : 'back']}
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
        {const [x, y, scale] = $derived(figure.face)}
        {const mood = $derived(faces[suit ? 'calm' : 'happy'])}
        <g class="figure">
          {#each figure.parts as [colour, path] (path)}
            <path d={path} style:fill="var(--{colour})" />
          {/each}
          <g transform="translate({x} {y}) scale({scale})">
            <path d={mood.filled} fill="var(--outline)" />
            <path d={mood.lines} fill="none" />
          </g>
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
    display: block;
    width: 100%;
    height: 100%;
    container-type: inline-size;
    border-radius: 10% / 7%;
    background: var(--card-face);
    box-shadow:
      0 0 0 1px var(--card-edge),
      0 2px 3px var(--card-edge);
  }

  .red {
    --suit: var(--accent);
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

  .figure {
    stroke: var(--outline);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.4;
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
