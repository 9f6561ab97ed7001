<!-- One's own board, pieces and fixed pieces, with a live count and a link. -->
<script lang="ts">
  import type { Setup } from '$generated/types/pentomino/Setup';
  import { linkOf } from '$generated/wasm/asobiba_wasm_pentomino';
  import { t as shared } from '../i18n';
  import CopyField from '../net/CopyField.svelte';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import Switch from '../ui/Switch.svelte';
  import { layoutOf, mismatchOf } from './catalogue';
  import CellGrid from './CellGrid.svelte';
  import FixedPieces from './FixedPieces.svelte';
  import PiecePicker from './PiecePicker.svelte';
  import { draft, MAX_SIDE } from './saved';
  import { t } from './text';
  import Thumbnail from './Thumbnail.svelte';
  import Ways from './Ways.svelte';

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

  function layoutWith(fixed: Setup['fixed']) {
    const setup: Setup = { board, pieces: draft.pieces.join(), flips: draft.flips, fixed };
    try {
      return layoutOf(linkOf(JSON.stringify(setup)));
    } catch {
      return undefined;
    }
  }

  const bare = $derived(layoutWith([]));
  const layout = $derived(layoutWith(draft.fixed) ?? bare);
  const mismatch = $derived(layout && mismatchOf(layout));

  /** Fixed pieces go by their numbers and places, which any other change may move. */
  function change(part: Partial<typeof draft>) {
    Object.assign(draft, part, { fixed: [] });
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
          change({
            cutOut: isOn ? draft.cutOut.filter((other) => other !== cell) : [...draft.cutOut, cell],
          })}
      />
      <div class="sizes">
        <Stepper
          label={t('editor.rows')}
          max={MAX_SIDE}
          bind:value={() => draft.rows, (rows) => change({ rows })}
        />
        <Stepper
          label={t('editor.columns')}
          max={MAX_SIDE}
          bind:value={() => draft.columns, (columns) => change({ columns })}
        />
      </div>
    {:else if tab === 'pieces'}
      <Switch
        label={t('editor.flips')}
        bind:checked={() => draft.flips, (flips) => change({ flips })}
      />
      <PiecePicker pieces={draft.pieces} onchange={(pieces) => change({ pieces })} />
    {:else if bare}
      <p class="soft small">{t('editor.fixedAdvice')}</p>
      {#key bare.link}<FixedPieces layout={bare} />{/key}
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
        <Ways link={layout.link} bind:isSolvable />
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
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-2) var(--space-6);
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

    /* The count stays in sight while one edits. */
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
