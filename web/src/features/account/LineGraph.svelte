<!-- Draws values in their order, evenly spaced, with their dates on the axis. -->
<script module lang="ts">
  export interface Point {
    at: number;
    value: number;
  }

  /** How the values on the axis are written, and the steps between them that may be chosen. */
  export interface Ticks {
    format: (value: number) => string;
    steps?: number[];
  }
</script>

<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import uPlot from 'uplot';
  import 'uplot/dist/uPlot.min.css';
  import { formatDate } from '../../lib/i18n';
  import { language } from '../../lib/i18n/translator';
  import { settings } from '../../lib/storage/settings';

  interface Props {
    caption: string;
    points: Point[];
    height: number;
    format?: (value: number) => string;
    ticks?: Ticks;
    /** Puts the lowest value at the top, so that better is always higher. */
    isReversed?: boolean;
  }
  const {
    caption,
    points,
    height,
    format = String,
    ticks = { format: String },
    isReversed,
  }: Props = $props();

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');

  let width = $state(0);
  let pointed: Point | undefined = $state.raw();

  /** A page may have a dozen graphs, so each is first drawn when it comes into sight. */
  function measure(host: HTMLElement) {
    const fit = () => (width = host.clientWidth);
    const resizes = new ResizeObserver(fit);
    const sightings = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      fit();
      resizes.observe(host);
    });
    sightings.observe(host);
    return () => [resizes, sightings].forEach((observer) => observer.disconnect());
  }

  function draw(host: HTMLElement) {
    if (width === 0) return;
    // A canvas keeps its colours, so it is redrawn when the theme changes.
    void [settings.theme, prefersDark.current];
    const { color, caretColor, outlineColor, fontFamily } = getComputedStyle(host);
    const axis = { stroke: color, font: `13px ${fontFamily}`, ticks: { show: false }, gap: 4 };
    const { format: formatDay } = new Intl.DateTimeFormat(language(), {
      month: language() === 'ja' ? 'numeric' : 'short',
      day: 'numeric',
    });
    const last = points.length - 1;
    const options: uPlot.Options = {
      width,
      height,
      legend: { show: false },
      cursor: { y: false, drag: { x: false } },
      scales: {
        x: { time: false, range: [-0.5, last + 0.5] },
        y: {
          dir: isReversed ? -1 : 1,
          range(_, low, high) {
            const margin = (high - low || high || 10) / 10;
            return [Math.max(low - margin, 0), high + margin];
          },
        },
      },
      axes: [
        {
          ...axis,
          size: 22,
          grid: { show: false },
          splits: () => [...new Set([0, last >> 1, last])],
          values: (_, indexes) => indexes.map((index) => formatDay(points[index]?.at)),
        },
        {
          ...axis,
          size: 44,
          space: 22,
          grid: { stroke: outlineColor, width: 1 },
          values: (_, values) => values.map((value) => ticks.format(value)),
          ...(ticks.steps && { incrs: ticks.steps }),
        },
      ],
      series: [{}, { stroke: caretColor, width: 3, points: { size: 7, fill: caretColor } }],
      hooks: { setCursor: [({ cursor }) => (pointed = points[cursor.idx ?? -1])] },
    };
    const plot = new uPlot(options, [[...points.keys()], points.map(({ value }) => value)], host);
    return () => plot.destroy();
  }
</script>

<figure {@attach measure}>
  <figcaption class="soft small">
    {#if pointed}<strong>
        {formatDate(pointed.at, false)} · {format(pointed.value)}
      </strong>{:else}{caption}{/if}
  </figcaption>
  <div style:height="{height}px" {@attach draw}></div>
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
