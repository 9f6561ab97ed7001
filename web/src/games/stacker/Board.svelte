<!-- One side: its well with the call-outs, and its level and score. -->
<script lang="ts" module>
  /** The size in the layout's cells, each of which is 1.5 of this board's cells. */
  export const BOARD_SIZE: [number, number] = [7.35, 15.6];
</script>

<script lang="ts">
  import type { Event } from '$generated/types/stacker/Event';
  import type { View } from '$generated/types/stacker/View';
  import { formatNumber, t as shared } from '../../lib/i18n';
  import { labelOf } from '../../lib/input/bindings';
  import { animateAttack } from '../../features/play/attackEffect';
  import type { BoardSource } from '../../features/play/boardSource.svelte';
  import Callouts from './Callouts.svelte';
  import { topOf, waiting } from './draw/grid';
  import { colourOf } from './draw/tiles';
  import { isRace } from './figures';
  import { options } from './saved';
  import { t } from './text';
  import Well from './Well.svelte';

  const { boards, seat }: { boards: BoardSource<View, Event>; seat: number } = $props();

  const WIDTH = 11;

  const view = $derived(boards.views[seat]);
  const label = $derived(boards.seats[seat]);
  const winner = $derived(boards.winner);
  const againKey = $derived(options.bindings.solo.again?.[0]);
  const stamp = $derived.by(() => {
    if (winner === seat) return shared('won');
    if (view?.hasFinished) return shared('finished');
    if (view?.hasLost && (boards.views.length === 1 || (label?.isOwn && boards.canPlayAgain())))
      return shared('gameOver');
    return winner === undefined || winner === null ? undefined : shared('lost');
  });

  $effect(() =>
    boards.listen(
      (whose, event) => whose === seat && event.kind === 'locked' && throwAttack(event),
    ),
  );

  function throwAttack({ cells: [[x, y]], pose, sent, cancelled }: Event & { kind: 'locked' }) {
    // A party's screen shows the attacks that cross it.
    if (boards.crowd.length > 0) sent = 0;
    if (sent + cancelled === 0) return;
    const [own, target] = [seat, sent > 0 ? 1 - seat : seat].map((whose) =>
      document.querySelector(`[data-seat="${whose}"]`)?.getBoundingClientRect(),
    );
    if (!own || !target) return;
    const cell = own.width / WIDTH;
    const from = { x: own.x + (x + 1.5) * cell, y: own.y + topOf(y) * cell };
    const to = { x: target.x + target.width * 0.04, y: target.y + target.height * 0.88 };
    animateAttack(from, to, cell * (1 + Math.sqrt(sent + cancelled) / 2), colourOf(pose.piece));
  }
</script>

{#if view}
  <section
    aria-label="{seat + 1}P: {t('board', { name: label?.name ?? '' })}"
    data-seat={seat}
    data-field={view.board.join(' ')}
    data-pose={view.piece && Object.values(view.piece.at.pose).join(' ')}
    data-hold={view.hold}
    data-next={view.next.join('')}
    data-turn={view.turn}
  >
    <Well {boards} {seat} hasGhost={options.ghost} hasMarks={options.marks}>
      {#snippet backdrop()}
        {#if isRace(view) && !stamp}<p
            class="countdown"
            aria-hidden="true"
            data-count={view.linesLeft}
          ></p>{/if}
        {#if !stamp}<Callouts {boards} {seat} />{/if}
      {/snippet}
      <div class="stamp" role="status">
        {#if stamp}
          <p class={['shout', { lost: view.hasLost || winner === 1 - seat }]}>{stamp}</p>
          {#if boards.canPlayAgain() && label?.isOwn && againKey}
            <p class="again">{t('pressAgain', { key: labelOf(againKey) })}</p>
          {/if}
        {/if}
      </div>
    </Well>
    <p class="score">
      <span class="soft">
        {[
          !isRace(view) && t('level', { level: view.level }),
          view.linesLeft !== null && t('linesLeft', { count: view.linesLeft }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {#if boards.views.length > 1}<span class="unseen">
          {t('meter', { count: waiting(view) })}
        </span>{/if}
      <span class="unseen">{shared('score')}</span>
      <strong>{formatNumber((label?.carried ?? 0) + view.score)}</strong>
    </p>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template: 22.3em 1.1em / 11em;
    font-size: calc(1em / 1.5);
  }

  .countdown::before {
    position: absolute;
    inset: 1.5em 0 auto;
    color: var(--line);
    content: attr(data-count);
    font-size: 4.5em;
    font-weight: 700;
    line-height: 1;
    opacity: 0.7;
    text-align: center;
  }

  .stamp {
    position: absolute;
    inset: 7em 0 auto 0.6em;
    display: var(--stamp-display, grid);
    gap: 0.7em;
    justify-items: center;
  }

  .stamp p {
    animation: pop-in 300ms var(--bounce);
  }

  .shout {
    font-size: 1.9em;
    rotate: -6deg;
  }

  .shout:lang(ja) {
    font-size: 1.4em;
  }

  .lost {
    color: var(--white);
    rotate: 4deg;
  }

  .again {
    padding: 0.25em 0.8em;
    border-radius: var(--radius-pill);
    background: var(--outline);
    color: var(--white);
    font-size: 0.7em;
    font-weight: 600;
    white-space: nowrap;
  }

  @media (pointer: coarse) {
    .again {
      display: none;
    }
  }

  .score {
    display: var(--score-display, flex);
    align-items: baseline;
    align-self: end;
    padding: 0 0.3em;
    line-height: 1;
    white-space: nowrap;
  }

  .score .soft {
    font-size: 0.56em;
    font-weight: 600;
  }

  strong {
    margin-left: auto;
    font-size: 0.9em;
    line-height: 1;
  }
</style>
