<!-- Lists the moves after which the board had no solution, and why. -->
<script lang="ts">
  import type { DeadEnd } from '$generated/types/pentomino/DeadEnd';
  import type { Layout } from '$generated/types/pentomino/Layout';
  import { t as shared } from '../../../lib/i18n';
  import { translator } from '../../../lib/i18n/translator';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import Picture from '../Picture.svelte';
  import { Solver, type Answer } from '../solver';
  import { formatTime, pieceName } from '../text';
  import messages from './messages';

  const { layout, record, onclose }: { layout: Layout; record: string; onclose: () => void } =
    $props();

  const t = translator(messages);

  let answer: Answer | undefined = $state.raw();

  $effect(() => {
    const solver = new Solver();
    solver.ask({ kind: 'review', record }, (given) => (answer = given));
    return () => solver.dispose();
  });

  function causeText({ cause }: DeadEnd): string {
    if (cause.kind === 'noRoom') return t('noRoom', { piece: pieceName(layout, cause.piece) });
    return t(cause.kind, { count: 'cells' in cause ? cause.cells.length : 0 });
  }
</script>

<Dialog title={shared('review')} oncancel={onclose}>
  {#if answer?.deadEnds?.length}
    <ol>
      {#each answer.deadEnds as deadEnd (deadEnd.number)}
        {const { number, piece, placed, cause, lostMillis } = $derived(deadEnd)}
        <li>
          <Picture
            board={layout.board}
            pieces={layout.pieces}
            laid={[...layout.fixed, ...placed]}
            marked={'cells' in cause ? cause.cells : placed.at(-1)?.cells}
          />
          <p>
            <strong>{t('move', { number, piece: pieceName(layout, piece) })}</strong>
            {causeText(deadEnd)}
            <span class="soft small">
              {lostMillis === null ? t('stillStuck') : t('lost', { time: formatTime(lostMillis) })}
            </span>
          </p>
        </li>
      {/each}
    </ol>
  {:else}
    <p role="status">{t(!answer ? 'thinking' : answer.hasFailed ? 'failed' : 'none')}</p>
  {/if}
</Dialog>

<style>
  ol {
    display: grid;
    gap: var(--space-4);
  }

  li {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: var(--space-3);
    align-items: center;
  }

  p {
    display: grid;
    line-height: 1.3;
    text-align: start;
  }
</style>
