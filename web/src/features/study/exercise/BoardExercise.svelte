<!-- An exercise in a game of falling pieces, played with the game's own controls. -->
<script lang="ts">
  import type { Brief as Told } from '$generated/types/study/Brief';
  import type { Start } from '$generated/types/study/Start';
  import { onDestroy, untrack } from 'svelte';
  import { jingles } from '../../../lib/audio/jingles';
  import type { Command } from '../../../lib/input/bindings';
  import { Controls } from '../../../lib/input/controls';
  import { LocalSession } from '../../play/session.svelte';
  import MatchView from '../../play/MatchView.svelte';
  import { showMarks } from '../marks';
  import FieldPicture from '../../../games/puyo/study/FieldPicture.svelte';
  import type { Subject } from '../adapter';
  import { stepName, t, taskText } from '../text';
  import { watchTurns } from '../turns.svelte';
  import type { Assignment } from './assignment';
  import Brief from './TaskPanel.svelte';
  import { Solving } from './attempt.svelte';

  const props: { assignment: Assignment; told: Told; subject: Subject } = $props();
  const { assignment, told, subject } = untrack(() => props);
  const { ui, Match, Piece } = subject;

  const start: Start = { exercise: assignment.exercise };
  const config = { mode: { kind: 'practice' } as const, start, seat: subject.seat(true) };
  const session = new LocalSession({ game: ui.game, Match, config, hasCountdown: false });
  const solving = new Solving(assignment, () => session.record());
  const improving =
    typeof told.task === 'object' && 'improve' in told.task ? told.task.improve : undefined;

  const controls = new Controls({
    bindings: ui.bindings,
    isShared: false,
    onKey: (target, down, time) => !solving.isOver && session.key(target, down, time),
    onCommand: obey,
  });
  $effect(() => controls.attach());

  watchTurns(
    session,
    subject,
    () => solving.forget(),
    (isCurrent) => solving.assess(isCurrent),
  );
  $effect(() => showMarks(session, 0, subject, { advised: solving.hint?.cells }));
  $effect(() => {
    // A key that was down as it ended would otherwise stay down.
    if (solving.isOver)
      untrack(() =>
        controls.held().forEach((target) => session.key(target, false, performance.now())),
      );
  });

  function obey(command: Command): boolean {
    if (command === 'undo') undo();
    else if (command === 'retry') retry();
    return command === 'undo' || command === 'retry';
  }

  function undo() {
    if (!session.undo()) return;
    solving.attempt = undefined;
    jingles.undo();
  }

  function retry() {
    session.restart({ samePieces: true });
    solving.attempt = undefined;
  }

  onDestroy(() => session.dispose());
</script>

<div class="exercise">
  <MatchView
    {ui}
    boards={session}
    caption={assignment.title}
    {controls}
    unusedActions={['again', 'pause']}
  >
    {#snippet buttons()}{/snippet}
  </MatchView>
</div>

<Brief
  {assignment}
  {solving}
  nameOf={(step) => stepName(step, ui.game)}
  isFree={told.task === 'free'}
  onretry={retry}
  onundo={improving ? undefined : undo}
>
  {taskText(told.task)}
  {#snippet details()}
    {#if told.pieces.length > 0 && !assignment.isGuided}
      <ol aria-label={t('pieces')}>
        {#each told.pieces as piece, index (index)}
          <li class={{ used: ui.game === 'puyo' && index < (solving.attempt?.placed ?? 0) }}>
            <Piece {piece} />
          </li>
        {/each}
      </ol>
    {/if}
    {#if improving?.garbage}<p>{t('garbageComing', { count: improving.garbage })}</p>{/if}
    {#if improving?.rival}
      <figure>
        <FieldPicture rows={improving.rival} />
        <figcaption class="soft small">{t('rivalField')}</figcaption>
      </figure>
    {/if}
  {/snippet}
</Brief>

<style>
  /* The round's own end and clock say nothing about the goal. */
  .exercise :global(:is(.stamp, .sign p)) {
    display: none;
  }

  /* Nor do a name and a pace, for which the panel leaves no room on a phone. */
  .exercise :global(:is(.sitter, .figures)) {
    display: none;
  }

  @media (orientation: landscape) {
    .exercise :global(.stage.mirrored.alone) {
      --cell: min(100cqh / (var(--board-height) + 0.4), 100cqw / 18);
    }
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    align-items: center;
    font-size: 1.6em;
  }

  .used {
    opacity: 0.25;
  }

  figure {
    width: 7rem;
  }

  @media (orientation: portrait) {
    figure {
      position: fixed;
      top: calc(var(--side-height) + 13rem);
      right: var(--space-4);
      width: 4.5rem;
    }
  }
</style>
