<!-- The board and queue editor, with pages. -->
<script lang="ts">
  import type { EditorPage } from '$generated/types/study/EditorPage';
  import type { Piece as Letter } from '$generated/types/study/Piece';
  import type { Position } from '$generated/types/study/Position';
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
  import { ask, call, SOLVING_SECONDS } from '../../../features/study/calls';
  import Brushes from '../../../features/study/editing/Brushes.svelte';
  import Desk from '../../../features/study/editing/EditorLayout.svelte';
  import { Draft, keepAddress, painted } from '../../../features/study/editing/draft.svelte';
  import Easel from '../../../features/study/editing/PaintableBoard.svelte';
  import Exchange from '../../../features/study/editing/SharePanel.svelte';
  import { paintMarks } from '../../../features/study/marks';
  import { explain, explainUnreadable, t } from '../../../features/study/text';
  import { editorHref, grid } from './grid';
  import Piece from './Piece.svelte';

  const PIECES: Letter[] = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'];
  /** As many as a fumen holds, of which so many are inside the walls. */
  const [ROWS, WALLED_ROWS] = [23, 20];
  const MOST_QUEUED = 100;
  const MOST_COMMENT = 200;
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
  let wanted = $state((Number.parseInt(route.query.get('page') ?? '') || 1) - 1);
  let brush = $state('#');
  let strokeLetter = '#';
  let failure: string | undefined = $state();
  let said: [EditorPage, string] | undefined = $state.raw();
  let isThinking = $state(false);
  let easel: Easel | undefined = $state();

  const leaves = $derived(draft.value);
  const page = $derived(Math.max(0, Math.min(wanted, leaves.length - 1)));
  const leaf = $derived(leaves[page] ?? BLANK);
  const { board, hold, queue } = $derived(leaf.position);
  const [cells, fault, following] = $derived(call('inspectPage', leaf));
  const fumen = $derived(call('writeFumen', leaves));
  const href = $derived(`${editorHref(fumen)}${page > 0 ? `&page=${page + 1}` : ''}`);
  const notes = $derived(
    [fault && t(`fault.${fault}`), said && said[0] === leaf && said[1]].flatMap(
      (note) => note || [],
    ),
  );

  const given = addressedNotation('fumen');
  if (given) open(given, true);

  $effect(() => (failure && !draft.canUndo ? undefined : keepAddress(href)));

  function open(text: string, keepsPage = false) {
    try {
      draft.set(call('readFumen', text));
      [failure, wanted] = [undefined, keepsPage ? wanted : 0];
    } catch (error) {
      failure = explainUnreadable(error, text, 'stacker');
    }
  }

  const change = (changes: Partial<EditorPage>, continues = false) =>
    draft.set(leaves.with(page, { ...leaf, ...changes }), continues);
  const move = (changes: Partial<Position>, continues = false) =>
    change({ position: { ...leaf.position, ...changes } }, continues);

  function ontouch(spot: [number, number], continues: boolean) {
    // Painting a cell with what it has takes that away.
    if (!continues) strokeLetter = board.at(-1 - spot[1])?.[spot[0]] === brush ? '.' : brush;
    move({ board: painted(board, COLUMNS, spot, strokeLetter) }, continues);
  }

  function paint(context: CanvasRenderingContext2D, cell: number) {
    [context.fillStyle, context.globalAlpha] = [token('stone'), 0.35];
    context.fillRect(0, 0, COLUMNS * cell, (ROWS - WALLED_ROWS) * cell);
    context.globalAlpha = 1;
    paintRows(context, board, 'marked', [0, ROWS - board.length], cell);
    const advised = cells.map(([x, y]): [number, number, string] => [
      x,
      y,
      leaf.piece?.piece ?? '#',
    ]);
    paintMarks(context, cell, { ...grid, topOf: (row) => ROWS - 1 - row }, { advised });
  }

  /** After this page, and turns to the first of them. */
  function insert(added: EditorPage[]) {
    const at = page + 1;
    draft.set(leaves.toSpliced(at, 0, ...added));
    wanted = at;
  }

  async function think(
    work: (position: Position) => Promise<EditorPage[] | string>,
    use: (found: EditorPage[]) => void,
  ) {
    const asked = leaf;
    [isThinking, said] = [true, undefined];
    const answer =
      queue.length > 0 || hold ? await work(asked.position).catch(explain) : t('needsQueue');
    isThinking = false;
    if (typeof answer === 'string') said = [asked, answer];
    else if (asked === leaf) {
      use(answer);
      easel?.reveal();
    }
  }

  async function suggest(position: Position) {
    const found = await ask('suggestPage', position);
    return found ? [found] : t('noSuggestion');
  }

  async function findClear(position: Position) {
    const solution = await ask('perfectClear', position, 1000 * SOLVING_SECONDS);
    if (solution.kind === 'found') return solution.moves;
    return solution.kind === 'impossible'
      ? t('noPerfectClear')
      : t('outOfTime', { seconds: SOLVING_SECONDS });
  }

  function practise() {
    Object.assign(practice, { start: leaf.position, fumen, page });
    history.replaceState(null, '', href);
    navigate('stacker?mode=practice');
  }

  function type({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }) {
    const letters = [...input.value.normalize('NFKC').toUpperCase()];
    move({
      queue: letters
        .flatMap((letter) => PIECES.find((piece) => piece === letter) ?? [])
        .slice(0, MOST_QUEUED),
    });
  }
</script>

<Desk
  title={t('editor.stacker')}
  aspect={COLUMNS / ROWS}
  {draft}
  {notes}
  onclear={() => draft.set([BLANK])}
  onpaste={(pasted) => ('text' in pasted ? open(pasted.text) : (failure = pasted.refusal))}
>
  {#snippet board()}
    <Easel
      bind:this={easel}
      columns={COLUMNS}
      rows={ROWS}
      label={t('drawAdvice')}
      field={leaf.position.board}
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
      disabled={leaves.length === 1}
      onclick={() => draft.set(leaves.toSpliced(page, 1))}
    />
    <IconButton
      icon="left"
      label={stacker('previousPage')}
      disabled={page === 0}
      onclick={() => (wanted = page - 1)}
    />
    <strong
      class="page"
      role="status"
      aria-label={stacker('page', { page: page + 1, pages: leaves.length })}
    >
      {page + 1} / {leaves.length}
    </strong>
    <IconButton
      icon="right"
      label={stacker('nextPage')}
      disabled={page === leaves.length - 1}
      onclick={() => (wanted = page + 1)}
    />
    <IconButton icon="plus" label={t('addPage')} onclick={() => insert([following])} />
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
          disabled={queue.length >= MOST_QUEUED}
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
      maxlength={MOST_COMMENT}
      bind:value={() => leaf.comment, (comment) => change({ comment })}
    />
    {#if leaf.piece}<button class="button" onclick={() => change({ piece: null })}>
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
    <button class="button" onclick={practise}><Icon name="pad" />{stacker('playFromHere')}</button>
  </section>

  <Exchange
    {href}
    placeholder={stacker('pasteFumen')}
    {failure}
    onopen={open}
    ondownload={() => easel?.download('stacker')}
  >
    <strong>{stacker('fumen')}</strong>
    <CopyField label={stacker('fumen')} text={fumen} />
  </Exchange>
</Desk>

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
