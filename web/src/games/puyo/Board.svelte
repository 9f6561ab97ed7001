<!-- One side: its tray, its field with the call-outs, and its score. -->
<script lang="ts" module>
  /** The board's width and height in cells. */
  export const BOARD_SIZE: [number, number] = [6.4, 15.5];
</script>

<script lang="ts">
  import type { Event } from '$generated/types/puyo/Event';
  import type { View } from '$generated/types/puyo/View';
  import { formatNumber, t as shared } from '../../lib/i18n';
  import { animateAttack, type Point } from '../../features/play/attackEffect';
  import type { BoardSource } from '../../features/play/boardSource.svelte';
  import { topOf } from './draw/grid';
  import { colourOf } from './draw/sprites';
  import { options } from './saved';
  import { t } from './text';
  import Tray from './Tray.svelte';
  import Well from './Well.svelte';

  const { boards, seat }: { boards: BoardSource<View, Event>; seat: number } = $props();

  const CALLOUT_MS = 1000;
  /** The distance from the top of the board to the top of the canvas, in cells. */
  const CANVAS_TOP = 1.25;

  let board: HTMLElement | undefined = $state();
  let callout:
    | { text: string; note: string; top: number; size: number; until: number; epoch: number }
    | undefined = $state.raw();

  const view = $derived(boards.views[seat]);
  const label = $derived(boards.seats[seat]);
  const winner = $derived(boards.winner);
  const score = $derived((label?.carried ?? 0) + (view?.score ?? 0));

  $effect(() => boards.listen((whose, event) => whose === seat && react(event)));

  function call(text: string, top: number, size: number, note = '') {
    callout = { text, note, top, size, until: boards.now + CALLOUT_MS, epoch: boards.epoch };
  }

  function react(event: Event) {
    if (event.kind === 'marginTime') call(t('marginTime'), 2.5, 0.7);
    if (event.kind !== 'burst' || !board) return;
    const [{ column, row }, letter] = event.cells[event.cells.length >> 1] ?? [
      { column: 0, row: 0 },
      '',
    ];
    const size = Math.min(0.7 + event.link * 0.04, 1.05);
    const top = Math.max(topOf(row) - 2, 1);
    if (event.link > 1 || event.offset > 0) {
      call(
        event.link > 1 ? t('chain', { count: event.link }) : '',
        top,
        size,
        event.offset > 0 ? t('offset') : '',
      );
    }

    const box = board.getBoundingClientRect();
    const cell = box.width / BOARD_SIZE[0];
    const from = {
      x: box.x + (column + 0.7) * cell,
      y: box.y + (CANVAS_TOP + topOf(row) + 0.5) * cell,
    };
    // A party's screen shows the attacks that cross it.
    const crosses = event.sent > 0 && boards.crowd.length === 0;
    const target = crosses ? trayOf(1 - seat) : event.offset > 0 ? trayOf(seat) : undefined;
    if (target) animateAttack(from, target, cell * size * 1.2, colourOf(letter));
  }

  function trayOf(whose: number): Point | undefined {
    const box = document
      .querySelector(`[data-seat="${whose}"]`)
      ?.firstElementChild?.getBoundingClientRect();
    return box && { x: box.x + box.height, y: box.y + box.height / 2 };
  }
</script>

{#if view}
  <section
    bind:this={board}
    aria-label="{seat + 1}P: {t('field', { name: label?.name ?? '' })}"
    data-seat={seat}
    data-field={view.field.join(' ')}
    data-pairs={view.pair && [view.pair.colours, ...view.next].join(' ')}
    data-pose={view.pair && `${view.pair.pose.column} ${view.pair.pose.rotation}`}
    data-turn={view.spawned}
  >
    <div>
      {#if boards.views.length > 1 || view.tray > 0}<Tray
          count={view.tray}
          symbols={view.traySymbols}
        />{:else if view.pairsLeft !== null}<p class="left">
          {t('pairsLeft', { count: view.pairsLeft })}
        </p>{/if}
    </div>
    <Well {boards} {seat} showsGuide={options.guide && label?.isOwn}>
      {#if winner !== undefined && winner !== null}
        <p class={['shout', 'stamp', { lost: winner !== seat }]}>
          {shared(winner === seat ? 'won' : 'lost')}
        </p>
      {:else if callout && callout.epoch === boards.epoch && boards.now < callout.until}
        {#key callout}
          <p class="callout" style:top="{callout.top}em">
            <span class="shout" style:font-size="{callout.size}em">{callout.text}</span>
            <span class="shout note">{callout.note}</span>
          </p>
        {/key}
      {:else if view.allClear}
        <p class="shout all-clear">{t('allClear')}</p>
      {/if}
    </Well>
    <p class="score">
      {#if view.popping?.puyos}<span class="soft">
          {view.popping.puyos * 10} × {view.popping.multiplier}
        </span>{/if}
      <span class="unseen">{shared('score')}</span>
      <strong>{formatNumber(score)}</strong>
    </p>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 6.4em;
    grid-template-rows: 1.05em 13.5em 0.95em;
    align-items: start;
  }

  .callout,
  .stamp,
  .all-clear {
    position: absolute;
    inset-inline: -2em;
    z-index: 2;
    display: grid;
    justify-items: center;
    animation: pop-in 300ms var(--bounce);
  }

  .left {
    font-size: 0.6em;
    font-weight: 600;
    line-height: 1.6;
    text-align: center;
  }

  .note {
    color: var(--white);
    font-size: 0.55em;
  }

  .stamp {
    top: 3em;
    display: var(--stamp-display, grid);
    font-size: 1.6em;
    rotate: -7deg;
  }

  .lost {
    color: var(--stone);
    rotate: 6deg;
  }

  .all-clear {
    top: 4.5em;
    font-size: 0.75em;
    opacity: 0.85;
  }

  .score {
    display: flex;
    align-items: baseline;
    align-self: center;
    padding: 0 0.2em;
    line-height: 1;
    white-space: nowrap;
  }

  .score .soft {
    font-size: 0.42em;
    font-weight: 600;
  }

  strong {
    margin-left: auto;
    font-size: 0.74em;
    line-height: 1;
  }
</style>
