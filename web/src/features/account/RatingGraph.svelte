<script lang="ts">
  import type { RatingPoint } from '$generated/types/RatingPoint';
  import { MediaQuery } from 'svelte/reactivity';
  import uPlot from 'uplot';
  import 'uplot/dist/uPlot.min.css';
  import { formatDate } from '../../lib/i18n';
  import { settings } from '../../lib/storage/settings';
  import { t } from './text';

  const { history, matches }: { history: RatingPoint[]; matches: number } = $props();

  const HEIGHT = 200;
  const prefersDark = new MediaQuery('prefers-color-scheme: dark');

  let width = $state(0);
  let pointed: RatingPoint | undefined = $state.raw();

  function draw(host: HTMLElement) {
    // A canvas keeps its colours, so it is redrawn when the theme changes.
    void [settings.theme, prefersDark.current];
    const { color, caretColor, outlineColor, fontFamily } = getComputedStyle(host);
    const axis = {
      stroke: color,
      font: `13px ${fontFamily}`,
      ticks: { show: false },
      incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500],
      values: (_: uPlot, values: number[]) => values.map(String),
    };
    const first = matches - history.length + 1;
    const options: uPlot.Options = {
      width,
      height: HEIGHT,
      legend: { show: false },
      cursor: { y: false, drag: { x: false } },
      scales: {
        x: { time: false, range: [first - 0.5, matches + 0.5] },
        y: { range: (_, low, high) => [low - 40, high + 40] },
      },
      axes: [
        { ...axis, size: 26, grid: { show: false } },
        { ...axis, size: 46, grid: { stroke: outlineColor, width: 1 } },
      ],
      series: [{}, { stroke: caretColor, width: 3, points: { size: 8, fill: caretColor } }],
      hooks: { setCursor: [({ cursor }) => (pointed = history[cursor.idx ?? -1])] },
    };
    const numbers = history.map((_, index) => first + index);
    const plot = new uPlot(options, [numbers, history.map(({ value }) => value)], host);
    return () => plot.destroy();
  }
</script>

<figure bind:clientWidth={width}>
  <figcaption class="row soft small">
    {t('graph', { count: matches })}
    {#if pointed}<strong>{formatDate(pointed.at, false)} · {pointed.value}</strong>{/if}
  </figcaption>
  <div {@attach draw}></div>
</figure>

<style>
  /* The script reads these colours for the labels, the line and the grid. */
  div {
    overflow: hidden;
    outline-color: var(--line);
    color: var(--ink-soft);
    caret-color: var(--accent);
  }
</style>
