<!-- A board that is painted on by pointer or by keys, and that can be saved as a picture. -->
<script lang="ts">
  import GridCanvas from '../../../lib/ui/GridCanvas.svelte';
  import { saveFile } from '../../../lib/ui/saveFile';
  import { token } from '../../../lib/ui/tokens';
  import { t } from '../text';

  type Spot = [column: number, row: number];

  interface Props {
    columns: number;
    rows: number;
    label: string;
    /** The rows from the top, for tests and screen readers. */
    field: string[];
    paint: (context: CanvasRenderingContext2D, cell: number) => void;
    /** `continues` is true for the later cells of a stroke. */
    ontouch: (spot: Spot, continues: boolean) => void;
    onhover?: (spot: Spot) => void;
    /** Takes a key in place of the painting cursor, and returns whether it did. */
    onkey?: (code: string) => boolean;
  }
  const { columns, rows, label, field, paint, ontouch, onhover, onkey }: Props = $props();

  const PICTURE_WIDTH = 480;
  const STEPS: Record<string, Spot> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, 1],
    ArrowDown: [0, -1],
  };

  let cursor: Spot = $state.raw([0, 0]);
  let isStroking = false;
  let element: HTMLElement | undefined;

  const within = ([column, row]: Spot): Spot => [
    Math.max(0, Math.min(column, columns - 1)),
    Math.max(0, Math.min(row, rows - 1)),
  ];

  /** On a narrow screen the buttons that change the board are far below it. */
  export function reveal(): void {
    element?.scrollIntoView({ block: 'nearest' });
  }

  export function download(name: string): void {
    const cell = PICTURE_WIDTH / columns;
    const canvas = Object.assign(document.createElement('canvas'), {
      width: PICTURE_WIDTH,
      height: rows * cell,
    });
    const context = canvas.getContext('2d');
    if (!context) return;
    for (let at = 0; at < columns * rows; at++) {
      const [x, y] = [at % columns, Math.floor(at / columns)];
      context.fillStyle = token((x + y) % 2 ? 'cream' : 'card-face');
      context.fillRect(x * cell, y * cell, cell, cell);
    }
    paint(context, cell);
    canvas.toBlob((picture) => picture && saveFile(picture, `${name}.png`));
  }

  function spotOf({
    clientX,
    clientY,
    currentTarget,
  }: PointerEvent & { currentTarget: HTMLElement }): Spot {
    const { left, bottom, width } = currentTarget.getBoundingClientRect();
    return within(
      [clientX - left, bottom - clientY].map((far) => Math.floor((far * columns) / width)) as Spot,
    );
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    cursor = spotOf(event);
    isStroking = true;
    ontouch(cursor, false);
  }

  /** Moves cell by cell, so that a quick stroke leaves no gaps. */
  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }) {
    const [column, row] = spotOf(event);
    if (!isStroking) return onhover?.([column, row]);
    while (cursor[0] !== column || cursor[1] !== row) {
      cursor = [cursor[0] + Math.sign(column - cursor[0]), cursor[1] + Math.sign(row - cursor[1])];
      ontouch(cursor, true);
    }
  }

  function onkeydown(event: KeyboardEvent) {
    const { code, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const step = STEPS[code];
    if (onkey) {
      if (!onkey(code)) return;
    } else if (step) cursor = within([cursor[0] + step[0], cursor[1] + step[1]]);
    else if (code === 'Space' || code === 'Enter') ontouch(cursor, false);
    else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it takes its own keys) -->
<div
  bind:this={element}
  class="easel"
  role="application"
  tabindex="0"
  aria-label={label}
  data-field={field.join(' ')}
  style:--columns={columns}
  style:--rows={rows}
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={() => (isStroking = false)}
  {onkeydown}
>
  <GridCanvas {columns} {rows} {paint} />
  {#if !onkey}
    <i style:left="{(100 * cursor[0]) / columns}%" style:bottom="{(100 * cursor[1]) / rows}%"></i>
    <span class="unseen" aria-live="polite">
      {t('cell', { column: cursor[0] + 1, row: cursor[1] + 1 })}: {field
        .at(-1 - cursor[1])
        ?.[cursor[0]]?.replace('.', '') || t('emptyCell')}
    </span>
  {/if}
</div>

<style>
  .easel {
    position: relative;
    border-radius: 2px;
    background: repeating-conic-gradient(var(--well) 0 25%, var(--well-check) 0 50%) 0 0 /
      calc(200% / var(--columns)) calc(200% / var(--rows));
    box-shadow:
      0 0 0 0.2rem var(--well),
      0 0 0 0.45rem var(--accent),
      0 0.25rem 0 0.45rem var(--accent-edge);
    cursor: crosshair;
    outline-offset: 0.6rem;
    touch-action: none;
    user-select: none;
  }

  i {
    position: absolute;
    display: none;
    width: calc(100% / var(--columns));
    aspect-ratio: 1;
    border: 3px solid var(--focus);
    border-radius: 20%;
  }

  :focus-visible > i {
    display: block;
  }
</style>
