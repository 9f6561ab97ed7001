<!-- The board and queue editor, with pages. -->
<script lang="ts">
  import type { EditorPage } from '$generated/types/stacker/EditorPage';
  import type { Piece as Letter } from '$generated/types/stacker/Piece';
  import type { Position } from '$generated/types/stacker/Position';
  import CopyField from '../../../lib/net/CopyField.svelte';
  import { navigate, route } from '../../../lib/router/router.svelte';
  import { COLUMNS } from '../draw/grid';
  import { paintRows } from '../draw/tiles';
  import { practice } from '../practice.svelte';
  import { t as stacker } from '../text';
  import Icon from '../../../lib/ui/Icon.svelte';
  import IconButton from '../../../lib/ui/IconButton.svelte';
  import { token } from '../../../lib/ui/tokens';
  import { addressedNotation } from '../../../features/study/address';
  import { SOLVING_SECONDS } from '../../../features/study/calls';
  import { ask, call } from './calls';
  import Brushes from '../../../features/study/editing/Brushes.svelte';
  import EditorLayout from '../../../features/study/editing/EditorLayout.svelte';
  import { Draft, keepAddress, painted } from '../../../features/study/editing/draft.svelte';
  import PaintableBoard from '../../../features/study/editing/PaintableBoard.svelte';
  import SharePanel from '../../../features/study/editing/SharePanel.svelte';
  import { paintMarks } from '../../../features/study/marks';
  import { adviseOnLink } from '../../../features/study/text';
  import { explain, t } from './text';
  import { drillHref, editorHref } from './address';
  import ClearChance from './ClearChance.svelte';
  import { grid } from './grid';
  import Piece from './Piece.svelte';

  const PIECES: Letter[] = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'];
  /** The rows that a fumen holds. */
  const ROWS = 23;
  /** The rows that are inside the walls. */
  const WALLED_ROWS = 20;
  const MAX_QUEUED = 100;
  const MAX_COMMENT_LENGTH = 200;
  const BLANK: EditorPage = {
    position: { board: [], hold: null, queue: [] },
    piece: null,
    comment: '',
    garbage: [],
    floats: false,
    rises: false,
    mirrors: false,
  };

  const draft = new Draft([BLANK]);
  let wantedIndex = $state((Number.parseInt(route.query.get('page') ?? '') || 1) - 1);
  let brush = $state('#');
  let strokeLetter = '#';
  let failure: string | undefined = $state();
  let notice: [EditorPage, string] | undefined = $state.raw();
  let isThinking = $state(false);
  let canvas: PaintableBoard | undefined = $state();

  const pages = $derived(draft.value);
  const index = $derived(Math.max(0, Math.min(wantedIndex, pages.length - 1)));
  const page = $derived(pages[index] ?? BLANK);
  const { board, hold, queue } = $derived(page.position);
  const [cells, fault, nextPage] = $derived(call('inspectPage', page));
  const fumen = $derived(call('writeFumen', pages));
  const href = $derived(`${editorHref(fumen)}${index > 0 ? `&page=${index + 1}` : ''}`);
  const notes = $derived(
    [fault && t(`fault.${fault}`), notice && notice[0] === page && notice[1]].flatMap(
      (note) => note || [],
    ),
  );

  const given = addressedNotation('fumen');
  if (given) open(given, true);

  $effect(() => (failure && !draft.canUndo ? undefined : keepAddress(href)));

  function open(text: string, keepsPage = false) {
    try {
      draft.set(call('readFumen', text));
      failure = undefined;
      wantedIndex = keepsPage ? wantedIndex : 0;
    } catch (error) {
      failure = adviseOnLink('stacker', text) ?? explain(error);
    }
  }

  const change = (changes: Partial<EditorPage>, continues = false) =>
    draft.set(pages.with(index, { ...page, ...changes }), continues);
  const move = (changes: Partial<Position>, continues = false) =>
    change({ position: { ...page.position, ...changes } }, continues);

  function ontouch(spot: [number, number], continues: boolean) {
    // Painting a cell with its own letter erases it.
    if (!continues) strokeLetter = board.at(-1 - spot[1])?.[spot[0]] === brush ? '.' : brush;
    move({ board: painted(board, COLUMNS, spot, strokeLetter) }, continues);
  }

  function paint(context: CanvasRenderingContext2D, cell: number) {
    context.fillStyle = token('stone');
    context.globalAlpha = 0.35;
    context.fillRect(0, 0, COLUMNS * cell, (ROWS - WALLED_ROWS) * cell);
    context.globalAlpha = 1;
    paintRows(context, board, 'marked', [0, ROWS - board.length], cell);
    const advised = cells.map(([x, y]): [number, number, string] => [
      x,
      y,
      page.piece?.piece ?? '#',
    ]);
    paintMarks(context, cell, { ...grid, topOf: (row) => ROWS - 1 - row }, { advised });
  }

  /** Inserts pages after this one, and turns to the first of them. */
  function insert(added: EditorPage[]) {
    const at = index + 1;
    draft.set(pages.toSpliced(at, 0, ...added));
    wantedIndex = at;
  }

  async function think(
    work: (position: Position) => Promise<EditorPage[] | string>,
    use: (found: EditorPage[]) => void,
  ) {
    const asked = page;
    isThinking = true;
    notice = undefined;
    const answer =
      queue.length > 0 || hold ? await work(asked.position).catch(explain) : t('needsQueue');
    isThinking = false;
    if (typeof answer === 'string') notice = [asked, answer];
    else if (asked === page) {
      use(answer);
      canvas?.reveal();
    }
  }

  async function suggest(position: Position) {
    const found = await ask('suggestPage', position);
    return found ? [found] : t('noSuggestion');
  }

  async function findClear(position: Position) {
    const solution = await ask('perfectClear', position);
    if (solution.kind === 'found') return solution.moves;
    return solution.kind === 'impossible'
      ? t('noPerfectClear')
      : t('outOfTime', { seconds: SOLVING_SECONDS });
  }

  function practise() {
    Object.assign(practice, { start: page.position, fumen, page: index });
    history.replaceState(null, '', href);
    navigate('stacker?mode=practice');
  }

  function type({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }) {
    const letters = [...input.value.normalize('NFKC').toUpperCase()];
    move({
      queue: letters
        .flatMap((letter) => PIECES.find((piece) => piece === letter) ?? [])
        .slice(0, MAX_QUEUED),
    });
  }
</script>

<EditorLayout
  title={t('editor')}
  aspect={COLUMNS / ROWS}
  {draft}
  {notes}
  onclear={() => draft.set([BLANK])}
  onpaste={(pasted) => ('text' in pasted ? open(pasted.text) : (failure = pasted.refusal))}
>
  {#snippet board()}
    <PaintableBoard
      bind:this={canvas}
      columns={COLUMNS}
      rows={ROWS}
      label={t('drawAdvice')}
      field={page.position.board}
      {paint}
      {ontouch}
    />
  {/snippet}

  {#snippet tools()}
    <Brushes letters="IOTSZJL#." nameOf={String} paintCell={grid.paintCell} bind:value={brush} />
  {/snippet}

  {#snippet transport()}
    <IconButton
      icon="minus"
      label={t('removePage')}
      disabled={pages.length === 1}
      onclick={() => draft.set(pages.toSpliced(index, 1))}
    />
    <IconButton
      icon="left"
      label={stacker('previousPage')}
      disabled={index === 0}
      onclick={() => (wantedIndex = index - 1)}
    />
    <strong
      class="page"
      role="status"
      aria-label={stacker('page', { page: index + 1, pages: pages.length })}
    >
      {index + 1} / {pages.length}
    </strong>
    <IconButton
      icon="right"
      label={stacker('nextPage')}
      disabled={index === pages.length - 1}
      onclick={() => (wantedIndex = index + 1)}
    />
    <IconButton icon="plus" label={t('addPage')} onclick={() => insert([nextPage])} />
  {/snippet}

  <section class="card panel">
    <div class="row">
      <h2>{t('queue')}</h2>
      <label class="row">
        {stacker('hold')}
        <select class="field" bind:value={() => hold, (piece) => move({ hold: piece })}>
          <option value={null}>{stacker('holdEmpty')}</option>
          {#each PIECES as piece (piece)}<option>{piece}</option>{/each}
        </select>
      </label>
    </div>
    <input
      class="field"
      aria-label={t('queue')}
      placeholder={t('queueAdvice')}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      value={queue.join('')}
      oninput={type}
      onchange={({ currentTarget }) => (currentTarget.value = queue.join(''))}
    />
    <div class="pieces">
      {#each PIECES as piece (piece)}
        <button
          class="button"
          aria-label={t('enqueue', { piece })}
          disabled={queue.length >= MAX_QUEUED}
          onclick={() => move({ queue: [...queue, piece] })}
        >
          <Piece {piece} />
        </button>
      {/each}
    </div>
    <input
      class="field"
      aria-label={t('comment')}
      placeholder={t('comment')}
      maxlength={MAX_COMMENT_LENGTH}
      bind:value={() => page.comment, (comment) => change({ comment })}
    />
    {#if page.piece}<button class="button" onclick={() => change({ piece: null })}>
        {t('removePiece')}
      </button>{/if}
  </section>

  <section class="card panel">
    <div class="buttons">
      <button class="button" disabled={isThinking} onclick={() => think(findClear, insert)}>
        <Icon name="eye" />{t(isThinking ? 'thinking' : 'findClear')}
      </button>
      <button
        class="button"
        disabled={isThinking}
        onclick={() =>
          think(
            suggest,
            ([found]) => found && change({ position: found.position, piece: found.piece }),
          )}
      >
        <Icon name="bulb" />{t('askEngine')}
      </button>
    </div>
    <ClearChance position={page.position} />
    <div class="buttons">
      <button class="button" onclick={practise}>
        <Icon name="pad" />{stacker('playFromHere')}
      </button>
      <a
        class="button"
        href={drillHref(fumen)}
        onclick={() => history.replaceState(null, '', href)}
      >
        <Icon name="retry" />{t('drillIt')}
      </a>
    </div>
  </section>

  <SharePanel
    {href}
    placeholder={stacker('pasteFumen')}
    {failure}
    onopen={open}
    ondownload={() => canvas?.download('stacker')}
  >
    <strong>{stacker('fumen')}</strong>
    <CopyField label={stacker('fumen')} text={fumen} />
  </SharePanel>
</EditorLayout>

<style>
  strong.page {
    width: auto;
    min-width: 4em;
    margin: 0;
    text-align: center;
  }

  .pieces {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-1);
  }

  .pieces .button {
    flex: 1;
    padding: 0 var(--space-1);
    border-radius: var(--radius-s);
    font-size: 1.15rem;
  }
</style>
