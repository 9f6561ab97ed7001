<!-- An exercise in a game of falling pieces, played with the game's own controls. -->
<script lang="ts">
  import type { Task } from '$generated/types/study/Task';
  import { onDestroy, untrack } from 'svelte';
  import { jingles } from '../../../lib/audio/jingles';
  import { COMMANDS, type Command } from '../../../lib/input/bindings';
  import { Controls } from '../../../lib/input/controls';
  import { LocalSession } from '../../play/session.svelte';
  import MatchView from '../../play/MatchView.svelte';
  import { showMarks } from '../marks';
  import type { StudyAdapter } from '../adapter';
  import type { BoardAdapter } from '../board';
  import { call } from '../calls';
  import { t } from '../text';
  import { watchTurns } from '../turns.svelte';
  import type { Assignment } from './assignment';
  import TaskPanel from './TaskPanel.svelte';
  import { AttemptState } from './attempt.svelte';

  interface Props {
    assignment: Assignment;
    study: StudyAdapter;
    board: BoardAdapter;
    task: Task;
  }
  const props: Props = $props();
  const { assignment, study, board, task } = untrack(() => props);
  const { ui, Piece, RetryDetails } = board;
  const { game, exercise } = assignment;

  const player = board.playerOptions(true);
  const session = new LocalSession({
    game,
    createMatch: (_, seed) =>
      board.startRound(call('exerciseSetup', game, exercise, player, seed), 0),
    config: { mode: { kind: 'practice' }, seat: player },
    hasCountdown: false,
  });
  session.isStudied = true;
  const attempt = new AttemptState(assignment, () => session.record());

  const controls = new Controls({
    bindings: ui.bindings,
    onKey: (target, down, time) => !attempt.isOver && session.key(target, down, time),
    onCommand: runCommand,
    onHistory: assignment.isBrisk
      ? undefined
      : (step) => (step === 'undo' ? undo() : session.redo()),
  });
  $effect(() => controls.attach());

  watchTurns(
    session,
    board,
    () => attempt.clearHint(),
    (isCurrent) => attempt.assess(isCurrent),
  );
  $effect(() =>
    showMarks(session, 0, board, { advised: attempt.hint?.cells, played: laterCells() }),
  );
  $effect(() => {
    // A key that was down as the attempt ended would otherwise stay down.
    if (attempt.isOver)
      untrack(() =>
        controls.held().forEach((target) => session.key(target, false, performance.now())),
      );
  });

  /** Returns the cells of the guide's moves up to its first clear, which shifts those after it. */
  function laterCells() {
    const { guide } = attempt;
    if (
      !assignment.outlinesShape ||
      board.playsInOrder ||
      typeof guide !== 'object' ||
      guide.kind !== 'found'
    )
      return [];
    const last = guide.moves.findIndex(({ clears }) => clears > 0);
    return guide.moves.slice(0, last < 0 ? undefined : last + 1).flatMap(({ cells }) => cells);
  }

  function runCommand(command: Command): boolean {
    if (assignment.isBrisk) return false;
    if (command === 'undo') undo();
    else if (command === 'retry') retry();
    return command === 'undo' || command === 'retry';
  }

  function undo() {
    if (!session.undo()) return;
    attempt.result = undefined;
    jingles.undo();
  }

  function retry() {
    session.restart({ samePieces: true });
    attempt.result = undefined;
  }

  onDestroy(() => session.dispose());
</script>

<div class="exercise">
  <MatchView
    {ui}
    boards={session}
    caption={assignment.title}
    {controls}
    unusedActions={assignment.isBrisk ? [...COMMANDS] : ['again', 'pause']}
  >
    {#snippet buttons()}{/snippet}
  </MatchView>
</div>

<TaskPanel
  {assignment}
  {study}
  {attempt}
  nameOf={board.stepName}
  needsWords={board.needsWords}
  isFree={task.kind === 'free' ||
    (task.kind === 'puzzle' && study.puzzles?.isUnscripted?.(task.goal))}
  onretry={retry}
  onundo={task.kind === 'improve' ? undefined : undo}
>
  {task.kind === 'puzzle' ? study.puzzles?.goalText(task.goal) : t(`task.${task.kind}`)}
  {#snippet details()}
    {#if task.kind === 'puzzle' && task.pieces.length > 0 && !assignment.isGuided && !assignment.options}
      <ol aria-label={t('pieces')}>
        {#each task.pieces as piece, index (index)}
          <li class={{ used: board.playsInOrder && index < (attempt.result?.placed ?? 0) }}>
            <Piece {piece} />
          </li>
        {/each}
      </ol>
    {/if}
    {#if task.kind === 'improve'}<RetryDetails situation={task.situation} />{/if}
  {/snippet}
</TaskPanel>

<style>
  /* The round's own end and clock say nothing about the goal. */
  .exercise :global(:is(.stamp, .sign p)) {
    display: none;
  }

  /* The name and the pace are hidden too, since the panel leaves no room for them on a phone. */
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
</style>
