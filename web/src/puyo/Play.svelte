<script lang="ts">
  import type { Stats } from '$generated/types/Stats';
  import { untrack } from 'svelte';
  import { tableOf, withScore, type BestScore } from '../play/bestScores';
  import LocalPlay from '../play/LocalPlay.svelte';
  import { modeOf, type ModeKind } from '../play/modes';
  import type { Figure } from '../play/Result.svelte';
  import type { Mood } from '../play/toys';
  import Board, { BOARD_SIZE } from './Board.svelte';
  import { COLUMNS, letterAt } from './draw/grid';
  import Next from './Next.svelte';
  import { best, options, scoreTable } from './saved';
  import { startSession } from './session';
  import { playSound } from './sounds';
  import { actionName, t } from './text';

  const { kind, onhelp }: { kind: ModeKind; onhelp: () => void } = $props();

  const WORRYING_ROW = 9;
  const FIGURES: Figure<Stats>[] = [
    [() => t('bestChain'), (stats) => stats.bestChain],
    [() => t('pairs'), (stats) => stats.pairs],
    [() => t('popped'), (stats) => stats.puyosPopped],
    [() => t('garbage'), (stats) => stats.garbage],
    [() => t('allClears'), (stats) => stats.allClears],
  ];

  const table = scoreTable();
  const session = untrack(() => {
    const rules = { set: options.ruleSet, colours: options.colours };
    const seat = kind === 'practice' && !options.practiceGravity ? { gravity: 0 } : {};
    return startSession({ mode: modeOf(kind, options.choices), rules, seat }, kind !== 'practice');
  });

  session.listen((seat, event) => {
    const { seats } = session.standing;
    playSound(event, seats.length > 1 ? seat * 0.8 - 0.4 : 0, seats[seat]?.level === null);
  });

  function moodOf(seat: number): Mood {
    const view = session.views[seat];
    if (!view) return 'calm';
    if (view.popping) return 'happy';
    return view.tray >= 2 * COLUMNS || letterAt(view.field, 2, WORRYING_ROW) ? 'worried' : 'calm';
  }

  function keepScore(game: Omit<BestScore, 'table'>): boolean {
    best.stages = withScore(best.stages, { ...game, table });
    return tableOf(best.stages, table)[0]?.began === game.began;
  }
</script>

<LocalPlay
  {session}
  bindings={options.bindings}
  nameOf={actionName}
  thumbKeys={[
    ['left', 'down', 'right'],
    ['turnLeft', 'turnRight'],
  ]}
  boardSize={BOARD_SIZE}
  figures={FIGURES}
  {moodOf}
  {keepScore}
  {onhelp}
>
  {#snippet board(seat)}<Board {session} {seat} />{/snippet}
  {#snippet next(seat)}
    <Next pairs={session.views[seat]?.next ?? []} turn={session.views[seat]?.spawned ?? 0} />
  {/snippet}
</LocalPlay>
