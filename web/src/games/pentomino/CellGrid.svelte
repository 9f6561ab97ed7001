<!-- Cells to switch on and off, by clicking, dragging or keys. Each is named `row,column`. -->
<script lang="ts">
  import { cellNames, t } from './text';

  interface Props {
    label: string;
    rows: number;
    columns: number;
    isOn: (cell: string) => boolean;
    onchange: (cell: string, isOn: boolean) => void;
  }
  const { label, rows, columns, isOn, onchange }: Props = $props();

  let grid: HTMLElement;
  let focused = $state(0);
  /** The state that the current drag gives to cells. */
  let paint: boolean | undefined;

  function apply({ clientX, clientY, type }: PointerEvent) {
    const button = document.elementFromPoint(clientX, clientY);
    const cell = button && grid.contains(button) ? button.getAttribute('data-cell') : null;
    if (cell && type === 'pointerdown') paint = !isOn(cell);
    if (cell && paint !== undefined && paint !== isOn(cell)) onchange(cell, paint);
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[
      event.code
    ];
    if (!step) return;
    event.preventDefault();
    grid.querySelectorAll('button')[focused + step]?.focus();
  }
</script>

<svelte:window
  onpointerdown={apply}
  onpointermove={apply}
  onpointerup={() => (paint = undefined)}
  onpointercancel={() => (paint = undefined)}
/>

<div role="group" aria-label={label} style:--columns={columns} style:--rows={rows} bind:this={grid}>
  {#each { length: rows * columns }, at}
    {const [row, column] = $derived([Math.floor(at / columns), at % columns])}
    {const cell = $derived(`${row},${column}`)}
    <button
      data-cell={cell}
      aria-label={t('editor.cell', { cell: cellNames([[row, column]]) })}
      aria-pressed={isOn(cell)}
      tabindex={at === Math.min(focused, rows * columns - 1) ? 0 : -1}
      onfocus={() => (focused = at)}
      onclick={({ detail }) => detail === 0 && onchange(cell, !isOn(cell))}
      {onkeydown}
    ></button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 2px;
    width: min(
      100%,
      var(--columns) * var(--largest-cell, 3.2rem),
      56dvh * var(--columns) / var(--rows)
    );
    margin-inline: auto;
  }

  button {
    aspect-ratio: 1;
    border: 1px dashed var(--line);
    border-radius: 15%;
    touch-action: none;
  }

  [aria-pressed='true'] {
    border: 3px solid var(--wood);
    background: color-mix(in oklab, var(--wood) 35%, var(--box-floor));
  }
</style>
