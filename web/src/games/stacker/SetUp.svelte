<!-- The dialog that sets up practice from a page of a pasted fumen, a hold piece and a queue. -->
<script lang="ts">
  import type { FumenError } from '$generated/types/stacker/FumenError';
  import type { Piece } from '$generated/types/stacker/Piece';
  import type { PageView } from '$generated/types/stacker/PageView';
  import type { WithEnglish } from '$generated/types/WithEnglish';
  import { untrack } from 'svelte';
  import { takePaste, type Pasted } from '../../features/records/paste/clipboard';
  import { StudyError } from '../../features/study/calls';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import Diagram from './Diagram.svelte';
  import { practice, type OwnPieces } from './practice.svelte';
  import { explainFumen } from './explainFumen';
  import { call } from './study/calls';
  import { t } from './text';

  interface Props {
    /** The paste that opened this dialog, if any. */
    pasted?: Pasted;
    onplay: () => void;
    onclose: () => void;
  }
  const { pasted, onplay, onclose }: Props = $props();
  const id = $props.id();

  const PIECES: Piece[] = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'];
  const LEAST_ROWS = 14;
  const EMPTY_ROW = '..........';

  let text = $state(practice.fumen);
  let page = $state(practice.page);
  let own: OwnPieces = $state({ ...practice.own });
  let refusal: string | undefined = $state();

  const fumen = $derived(text.trim() ? read(text, page) : undefined);
  const opened = $derived(fumen && 'pages' in fumen ? fumen : undefined);
  const failure = $derived(
    refusal ?? (fumen && !('pages' in fumen) ? explainFumen(fumen) : undefined),
  );
  const pageView = $derived(opened?.view);
  const isAsBefore = $derived(text !== '' && text === practice.fumen && page === practice.page);
  const offered = $derived(isAsBefore ? practice.start : pageView?.position);
  const hold = $derived(own.hold === undefined ? (offered?.hold ?? null) : own.hold);
  const typed = $derived(own.queue ?? offered?.queue.join('') ?? '');
  const queue = $derived(call('readQueue', typed) ?? undefined);

  untrack(() => pasted && take(pasted));

  function take(given: Pasted) {
    if ('text' in given) enter(given.text);
    else refusal = given.refusal;
  }

  /** The player's chosen pieces are replaced only by a different fumen that has its own queue. */
  function enter(entered: string) {
    const isOther = entered.trim() !== text.trim();
    text = entered;
    page = 0;
    refusal = undefined;
    if (isOther && pageView?.position.queue.length) own = {};
    // If the module does not load, the parser's own error stays.
    if (fumen && !opened) nameOtherGame(entered).catch(() => {});
  }

  /** The online module recognises other games' links. */
  async function nameOtherGame(entered: string) {
    const { explainLinkOfAnotherGame } = await import('../../features/records/paste/file');
    const advice = await explainLinkOfAnotherGame(entered, 'stacker');
    if (text === entered) refusal ??= advice;
  }

  /**
   * A pasted whole fumen replaces the field's text. Other text is pasted as usual, since it may be
   * the rest of a fumen.
   */
  function pasteInBox(event: ClipboardEvent) {
    const given = event.clipboardData?.getData('text').trim() ?? '';
    const found = read(given, 0);
    if ('value' in found && found.value.kind === 'noMarker') return;
    event.preventDefault();
    enter(given);
  }

  function read(text: string, page: number) {
    try {
      const [pages, view] = call('viewFumen', text, page);
      return { pages, view };
    } catch (error) {
      if (!(error instanceof StudyError)) throw error;
      const { cause, english } = error.details;
      return { value: cause, english } as WithEnglish<FumenError>;
    }
  }

  /** Returns the board's rows, with the page's piece in lower case. */
  function picture({ position: { board }, piece }: PageView): string[] {
    const [letter, cells] = piece ?? ['', []];
    const height = Math.max(board.length, ...cells.map(([, y]) => y + 1));
    return Array.from({ length: height }, (_, y) =>
      [...(board.at(-1 - y) ?? EMPTY_ROW)]
        .map((cell, x) =>
          cells.some((at) => at[0] === x && at[1] === y) ? letter.toLowerCase() : cell,
        )
        .join(''),
    ).reverse();
  }

  function play(event: SubmitEvent) {
    event.preventDefault();
    const start = {
      board: pageView?.position.board ?? [],
      hold,
      queue: queue ?? [],
    };
    Object.assign(practice, { start, fumen: text, page, own });
    onplay();
  }

  function clear() {
    enter('');
    own = {};
  }
</script>

<svelte:window onpaste={(event) => takePaste(event, take)} />

<Dialog title={t('setUpTitle')} shape="wide" oncancel={onclose}>
  <form onsubmit={play}>
    <input
      class="field whole"
      aria-label={t('pasteFumen')}
      placeholder={t('pasteFumen')}
      autocomplete="off"
      spellcheck="false"
      bind:value={() => text, enter}
      onpaste={pasteInBox}
    />
    {#if failure}<p class="warning whole" role="alert">{failure}</p>{/if}
    {const rows = $derived(pageView ? picture(pageView) : [])}
    <div class="preview" data-field={rows.join(' ')}>
      <Diagram {rows} height={Math.max(rows.length, LEAST_ROWS)} />
    </div>
    <div class="column">
      {#if opened}
        {const pages = $derived(opened.pages)}
        <div class="row">
          <IconButton
            icon="left"
            label={t('previousPage')}
            onclick={() => (page = Math.max(page - 1, 0))}
          />
          <strong role="status">{t('page', { page: page + 1, pages })}</strong>
          <IconButton
            icon="right"
            label={t('nextPage')}
            onclick={() => (page = Math.min(page + 1, pages - 1))}
          />
        </div>
        {#if pages > 2}
          <input
            type="range"
            max={pages - 1}
            aria-label={t('page', { page: page + 1, pages })}
            style:--filled="{(100 * page) / (pages - 1)}%"
            bind:value={page}
          />
        {/if}
        {#if pageView?.comment}<p class="comment small">{pageView.comment}</p>{/if}
      {/if}
      <div class="queue">
        <label for={id}>{t('queue')}</label>
        <input
          {id}
          class="field"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          bind:value={() => typed, (now) => (own.queue = now)}
        />
        <p class={['small', queue === undefined ? 'warning' : 'soft']} aria-live="polite">
          {t(queue === undefined ? 'badQueue' : 'queueAdvice')}
        </p>
      </div>
      <label class="row">
        {t('hold')}
        <select class="field" bind:value={() => hold, (now) => (own.hold = now)}>
          <option value={null}>{t('holdEmpty')}</option>
          {#each PIECES as piece (piece)}<option>{piece}</option>{/each}
        </select>
      </label>
    </div>
    <div class="row whole">
      <button class="button primary" disabled={queue === undefined || fumen !== opened}>
        <Icon name="play" />{t('playFromHere')}
      </button>
      <button class="button" type="button" onclick={clear}>{t('startEmpty')}</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-4);
  }

  .whole {
    grid-column: 1 / -1;
  }

  .preview {
    max-width: 13rem;
  }

  .queue {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .comment {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  .primary {
    flex: 1;
  }
</style>
