<!--
  The editor of a custom puzzle's board, pieces and fixed pieces, with a live solution count and a
  link.
-->
<script lang="ts">
  import type { Placement } from '$generated/types/pentomino/Placement';
  import type { Setup } from '$generated/types/pentomino/Setup';
  import { linkOf } from '$generated/wasm/asobiba_wasm_pentomino';
  import { t as shared } from '../../lib/i18n';
  import CopyField from '../../lib/net/CopyField.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Stepper from '../../lib/ui/Stepper.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { layoutOf, mismatchOf } from './catalogue';
  import CellGrid from './CellGrid.svelte';
  import FixedPieces from './FixedPieces.svelte';
  import PiecePicker from './PiecePicker.svelte';
  import { draft, MAX_SIDE } from './saved';
  import { t } from './text';
  import Thumbnail from './Thumbnail.svelte';
  import SolutionCount from './SolutionCount.svelte';

  let tab: 'board' | 'pieces' | 'fixed' = $state('board');
  let isSolvable = $state(false);

  const isOn = (cell: string) => !draft.cutOut.includes(cell);
  const board = $derived(
    Array.from({ length: draft.rows }, (_, row) =>
      Array.from({ length: draft.columns }, (_, column) =>
        isOn(`${row},${column}`) ? '.' : '#',
      ).join(''),
    ),
  );

  /** Replacing a full or empty board loses no work, so it needs no confirmation. */
  const warning = $derived(new Set(board.join('')).size > 1 ? t('ask.board') : undefined);

  function layoutWith(fixed: Placement[]) {
    const setup: Setup = { board, pieces: draft.pieces.join(), flips: draft.flips, fixed };
    try {
      return layoutOf(linkOf(JSON.stringify(setup)));
    } catch {
      return undefined;
    }
  }

  /**
   * Converts coordinates. A puzzle counts from its first cells, and the draft from the grid's
   * corner.
   */
  function shifted(fixed: Placement[], sign: number): Placement[] {
    const top = board.findIndex((row) => row.includes('.'));
    const left = Math.min(...board.map((row) => `${row}.`.indexOf('.')));
    return fixed.map(({ piece, turn, at }) => ({
      piece,
      turn,
      at: [at[0] + sign * top, at[1] + sign * left],
    }));
  }

  /** A fixed piece on a removed cell is hidden, and returns if the cell is restored. */
  const fixed = $derived(
    shifted(draft.fixed, -1).reduce<Placement[]>(
      (kept, one) => (layoutWith([...kept, one]) ? [...kept, one] : kept),
      [],
    ),
  );
  const bare = $derived(layoutWith([]));
  const layout = $derived(layoutWith(fixed));
  const mismatch = $derived(layout && mismatchOf(layout));

  function removePiece(number: number) {
    draft.pieces.splice(number, 1);
    draft.fixed = draft.fixed
      .filter(({ piece }) => piece !== number)
      .map((one) => ({ ...one, piece: one.piece - Number(one.piece > number) }));
  }

  function cutAll() {
    const sides = [...Array(MAX_SIDE).keys()];
    draft.cutOut = sides.flatMap((row) => sides.map((column) => `${row},${column}`));
  }
</script>

<div class="editor">
  <div class="row">
    <h1>{t('editor')}</h1>
    <a class="button" href="pentomino">{shared('quit')}</a>
  </div>
  <section class="card panel">
    <Choice
      label={t('editor')}
      options={[
        ['board', t('editor.board')],
        ['pieces', t('pieces')],
        ['fixed', t('editor.fixed')],
      ]}
      bind:value={tab}
      isStacked
      isUnlabelled
    />
    {#if tab === 'board'}
      <p class="soft small">{t('editor.boardAdvice')}</p>
      <CellGrid
        label={t('editor.board')}
        rows={draft.rows}
        columns={draft.columns}
        {isOn}
        onchange={(cell, isOn) =>
          (draft.cutOut = isOn
            ? draft.cutOut.filter((other) => other !== cell)
            : [...draft.cutOut, cell])}
      />
      <div class="sizes">
        <Stepper label={t('editor.rows')} max={MAX_SIDE} bind:value={draft.rows} />
        <Stepper label={t('editor.columns')} max={MAX_SIDE} bind:value={draft.columns} />
        <ConfirmButton label={t('editor.fill')} {warning} onclick={() => (draft.cutOut = [])} />
        <ConfirmButton label={t('editor.empty')} {warning} onclick={cutAll} />
      </div>
    {:else if tab === 'pieces'}
      <Switch label={t('editor.flips')} bind:checked={draft.flips} />
      <PiecePicker
        pieces={draft.pieces}
        onadd={(word) => draft.pieces.push(word)}
        onremove={removePiece}
      />
    {:else if bare}
      <p class="soft small">{t('editor.fixedAdvice')}</p>
      {#key bare.link}
        <FixedPieces
          layout={bare}
          {fixed}
          onchange={(placed) => (draft.fixed = shifted(placed, 1))}
        />
      {/key}
    {/if}
  </section>

  <section class="card panel summary">
    {#if layout}<div class="thumbnail"><Thumbnail link={layout.link} /></div>{/if}
    <p role="status">
      {#if !layout}
        {t('editor.limits', {
          board: board.join('').replaceAll('#', '').length,
          pieces: draft.pieces.length,
        })}
      {:else if mismatch}
        {t('mismatch', mismatch)}
      {:else}
        <SolutionCount link={layout.link} bind:isSolvable />
      {/if}
    </p>
    {#if layout && !mismatch && isSolvable && layout.fixed.length < layout.pieces.length}
      {const href = $derived(`pentomino?p=${layout.link}`)}
      <a class="button primary" {href}><Icon name="play" />{shared('play')}</a>
      <CopyField label={t('editor.link')} text={new URL(href, document.baseURI).href} />
    {/if}
  </section>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 20rem;
    gap: var(--space-4);
    align-content: start;
    align-items: start;
  }

  .row {
    grid-column: 1 / -1;
  }

  .sizes {
    display: grid;
    grid-template-columns: repeat(auto-fit, 13.5rem);
    gap: var(--space-2) var(--space-6);
    justify-content: center;
    width: min(100%, 32rem);
    margin-inline: auto;
  }

  .summary {
    position: sticky;
    top: var(--space-2);
    text-align: center;
  }

  .thumbnail {
    height: 10rem;
  }

  @media (width < 56rem) {
    .editor {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }

    .summary {
      display: contents;
    }

    /* The count stays visible during editing. */
    .summary p {
      position: sticky;
      bottom: var(--space-2);
      z-index: 4;
      padding: var(--space-2) var(--space-3);
      border: 2px solid var(--line);
      border-radius: var(--radius-m);
      background: var(--card);
    }

    .thumbnail {
      display: none;
    }
  }
</style>
