<!-- Sets the number of each piece in the editor, and has a grid on which to draw a new piece. -->
<script lang="ts">
  import { linkOf } from '$generated/wasm/asobiba_wasm_pentomino';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { layoutOf } from './catalogue';
  import CellGrid from './CellGrid.svelte';
  import { colourOf, outline, sizeOf } from './outline';
  import { pieceName, t } from './text';

  interface Props {
    pieces: string[];
    onadd: (word: string) => void;
    onremove: (number: number) => void;
  }
  const { pieces, onadd, onremove }: Props = $props();

  const PAD = 6;
  const USUAL = [...'FILNPTUVWXYZo', '....', '.../.', '.../#.', '../#..', '...', '../.', '..', '.'];

  let drawn: string[] = $state([]);
  /** A drawn piece stays in the list after its last copy has been removed. */
  const offered = new SvelteSet([...USUAL, ...untrack(() => pieces)]);

  /** Returns a layout with only this piece, or undefined if it is not a valid piece. */
  function alone(word: string) {
    try {
      return layoutOf(linkOf(JSON.stringify({ board: ['.'], pieces: word })));
    } catch {
      return undefined;
    }
  }

  const words = $derived(new Set([...offered, ...pieces]));
  const drawnWord = $derived(
    Array.from({ length: PAD }, (_, row) =>
      Array.from({ length: PAD }, (_, column) =>
        drawn.includes(`${row},${column}`) ? '.' : '#',
      ).join(''),
    ).join('/'),
  );

  function addDrawn() {
    offered.add(drawnWord);
    onadd(drawnWord);
    drawn = [];
  }
</script>

<ul>
  {#each words as word, number (word)}
    {const layout = $derived(alone(word))}
    {const piece = $derived(layout?.pieces[0])}
    {#if layout && piece}
      {const count = $derived(pieces.filter((one) => one === word).length)}
      {const name = $derived(
        piece.letter ? pieceName(layout, 0) : t('numbered', { number: number + 1 }),
      )}
      {const [height, width] = $derived(sizeOf(piece.cells))}
      {const side = $derived(Math.max(5, width))}
      <li class={{ unused: count === 0 }}>
        <svg
          viewBox="{(width - side) / 2} {(height - Math.max(3, height)) / 2} {side} {Math.max(
            3,
            height,
          )}"
          aria-hidden="true"
        >
          <path d={outline(piece.cells)} style:fill={colourOf(piece.letter, number)} />
        </svg>
        <IconButton
          icon="minus"
          label={t('editor.fewer', { name })}
          disabled={count === 0}
          onclick={() => onremove(pieces.lastIndexOf(word))}
        />
        <output aria-label={name}>{count}</output>
        <IconButton icon="plus" label={t('editor.more', { name })} onclick={() => onadd(word)} />
      </li>
    {/if}
  {/each}
</ul>

<h2>{t('editor.own')}</h2>
<div class="own">
  <CellGrid
    label={t('editor.own')}
    rows={PAD}
    columns={PAD}
    isOn={(cell) => drawn.includes(cell)}
    onchange={(cell, isOn) =>
      (drawn = isOn ? [...drawn, cell] : drawn.filter((other) => other !== cell))}
  />
  <div class="stack">
    <button class="button" disabled={!alone(drawnWord)} onclick={addDrawn}>
      {t('editor.add')}
    </button>
    <p class="soft small">{t('editor.scattered')}</p>
  </div>
</div>

<style>
  ul {
    --touch-target: 2rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6rem, 1fr));
    gap: var(--space-3) var(--space-2);
  }

  li {
    display: grid;
    grid-template: 2.8rem auto / auto 1fr auto;
    gap: var(--space-1) 0;
    align-items: center;
    font-weight: 600;
    text-align: center;
  }

  svg {
    grid-column: 1 / -1;
    width: 100%;
    height: 100%;
    fill-rule: evenodd;
    stroke: var(--outline);
    stroke-width: 0.1;
  }

  .unused svg {
    opacity: 0.3;
  }

  .own {
    --largest-cell: 2rem;
    display: grid;
    grid-template-columns: 12rem minmax(0, 14rem);
    gap: var(--space-4);
    align-items: center;
  }
</style>
