<!-- How a seat stood after each move, with a dot for each that is marked. It also picks the move. -->
<script lang="ts">
  import { t } from '../text';
  import type { Review } from './review.svelte';

  const { review, label }: { review: Review; label: string } = $props();

  const last = $derived(Math.max(review.own.length - 1, 1));
  const across = (index: number) => (100 * index) / last;
  const points = $derived(
    review.own.flatMap(({ verdict }, index) =>
      verdict ? [{ x: across(index), y: 96 - 0.092 * verdict.outlook, verdict }] : [],
    ),
  );
  const line = $derived(points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(1)}`).join('L'));
</script>

<div class="graph">
  <span class="soft" aria-hidden="true">{label}</span>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="even" d="M0 50H100" />
      {#if line}
        <path class="area" d="M{line}V100H{points[0]?.x}z" />
        <path class="line" d="M{line}" />
      {/if}
    </svg>
    <div class="needle" style:left="{across(review.index)}%"></div>
    {#each points.filter(({ verdict }) => verdict.advice) as { x, y, verdict } (x)}
      <i
        class={verdict.grade}
        style:left="{x}%"
        style:top="{y}%"
        style:background="var(--{verdict.grade})"
      ></i>
    {/each}
    <input
      class="cover"
      type="range"
      max={last}
      aria-label={label}
      aria-valuetext={t('moveNumber', { number: review.index + 1 })}
      bind:value={() => review.index, (index) => review.choose(index)}
    />
  </div>
</div>

<style>
  .graph {
    position: relative;
    padding-inline: var(--space-2);
    border-radius: var(--radius-s);
    background: var(--sunken);
  }

  .graph:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  span {
    position: absolute;
    top: 0.1rem;
    font-size: 0.72rem;
  }

  .plot {
    position: relative;
    height: clamp(3rem, 12dvh, 7.5rem);
  }

  @media (orientation: portrait) {
    .plot {
      height: 3.2rem;
    }
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  path {
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .even {
    stroke: var(--line);
    stroke-dasharray: 4 4;
    stroke-width: 2;
  }

  .area {
    fill: var(--rival);
    opacity: 0.16;
  }

  .line {
    stroke: light-dark(var(--rival), var(--ink-soft));
    stroke-width: 2.5;
  }

  i {
    position: absolute;
    width: 0.5rem;
    height: 0.5rem;
    border: 1.5px solid var(--outline);
    border-radius: 50%;
    translate: -50% -50%;
  }

  .mistake {
    border-radius: 1px;
    scale: 1.15;
  }

  .blunder {
    border-radius: 1px;
    rotate: 45deg;
    scale: 1.35;
  }

  .needle {
    position: absolute;
    inset-block: 0;
    width: 3px;
    background: var(--ink);
    translate: -50% 0;
  }

  /* With no thumb, a place on the input is the same place in the plot. */
  input {
    /* The tall thumb must not take presses from what is beside the input. */
    clip-path: inset(-5px);
    appearance: none;
    touch-action: none;
  }

  input::-webkit-slider-thumb {
    width: 1px;
    height: 8rem;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 1px;
    border: 0;
  }
</style>
