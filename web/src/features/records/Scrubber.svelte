<!--
  The timeline. Each seat has a lane that shows its score, pending garbage, chains and garbage
  received.
-->
<script lang="ts">
  import type { Outline } from '$generated/types/Outline';
  import { t as shared } from '../../lib/i18n';
  import { formatDuration } from '../play/clock';
  import type { Playback } from './playback.svelte';
  import { t } from './text';

  const {
    playback,
    outline,
    chainName,
  }: { playback: Playback; outline: Outline; chainName: string } = $props();

  const [SCORE, TRAY] = [1, 2] as const;
  /** The smallest range of a lane, so that a few pieces of garbage do not fill it. */
  const LEAST_TOP = 30;

  const length = $derived(Math.max(playback.length, 1));
  const percent = (frame: number) => (100 * frame) / length;

  /** Returns the path of a step graph. Both seats use the same scale. */
  function path(seat: number, measure: typeof SCORE | typeof TRAY): string {
    const top = outline.graphs
      .flat()
      .reduce((top, point) => Math.max(top, point[measure]), LEAST_TOP);
    const steps = outline.graphs[seat]?.map(
      (point) =>
        `H${percent(point[0]).toFixed(2)}V${(100 - (92 * point[measure]) / top).toFixed(1)}`,
    );
    return `M0 100${steps?.join('') ?? ''}H100`;
  }
</script>

<div class="scrubber">
  <div class="lanes">
    {#each outline.graphs.keys() as seat (seat)}
      <div class={['lane', { second: seat === 1 }]} aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="tray" d="{path(seat, TRAY)}V100z" />
          <path class="score" d={path(seat, SCORE)} />
        </svg>
        {#each outline.marks.filter((mark) => mark.seat === seat) as mark (mark)}
          <i
            class={[mark.kind, { minor: mark.size < 2 }]}
            style:left="{percent(mark.frame)}%"
            style:z-index={mark.kind === 'chain' ? mark.size : 0}
          >
            {mark.kind === 'chain' && mark.size > 1 ? mark.size : ''}
          </i>
        {/each}
      </div>
    {/each}
    <div class="needle" style:left="{percent(playback.frame)}%"></div>
    <input
      class="cover"
      type="range"
      max={playback.length}
      aria-label={t('position')}
      aria-valuetext={formatDuration(playback.frame)}
      bind:value={() => playback.frame, (frame) => playback.seek(frame)}
    />
  </div>
  <ul class="soft" aria-hidden="true">
    <li><b class="line"></b>{shared('score')}</li>
    {#if outline.graphs.length > 1}<li><b></b>{t('tray')}</li>{/if}
    <li><i class="chain minor"></i>{chainName}</li>
    {#if outline.marks.some((mark) => mark.kind === 'garbage')}<li>
        <i class="garbage"></i>{t('garbage')}
      </li>{/if}
    <li>{formatDuration(playback.length)}</li>
  </ul>
</div>

<style>
  .scrubber {
    --side: var(--accent-text);
    padding-inline: var(--space-2);
  }

  .lanes {
    position: relative;
    display: grid;
    gap: 2px;
    border-radius: var(--space-1);
  }

  .lanes:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  .lane {
    position: relative;
    z-index: 0;
    height: clamp(1.3rem, 4dvh, 2.2rem);
    border-radius: var(--space-1);
    background: var(--sunken);
  }

  .second {
    --side: var(--rival);
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .tray {
    fill: var(--stone);
    opacity: 0.6;
  }

  .score {
    fill: none;
    stroke: var(--side);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .lane i {
    position: absolute;
    translate: -50% 0;
  }

  .chain {
    top: 0.1rem;
    min-width: 1.1rem;
    height: 1.1rem;
    border-radius: var(--radius-pill);
    background: var(--side);
    color: var(--on-accent);
    font: 600 0.7rem / 1.1rem var(--font);
    text-align: center;
  }

  .chain.minor {
    top: 0.4rem;
    min-width: 0.45rem;
    height: 0.45rem;
  }

  .garbage {
    bottom: 0;
    width: 0.6rem;
    height: 0.55rem;
    background: var(--ink);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  .needle {
    position: absolute;
    inset-block: -0.25rem;
    width: 5px;
    border: 1px solid var(--card);
    border-radius: 3px;
    background: var(--ink);
    translate: -50% 0;
  }

  /* The slider has no thumb, so that its positions line up with the lanes. */
  input {
    /* The tall thumb must not take presses from what is beside the input. */
    clip-path: inset(-5px);
    appearance: none;
    touch-action: none;
  }

  input::-webkit-slider-thumb {
    width: 1px;
    height: 5rem;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 1px;
    border: 0;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    margin-top: var(--space-1);
    font-size: 0.72rem;
    white-space: nowrap;
  }

  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  li:last-child {
    margin-left: auto;
  }

  b {
    width: 0.7rem;
    height: 0.55rem;
    background: var(--stone);
  }

  .line {
    height: 2px;
    background: var(--side);
  }
</style>
