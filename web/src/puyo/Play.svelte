<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import type { Stats } from '$generated/types/Stats';
  import { untrack } from 'svelte';
  import { tableOf, withScore, type BestScore } from '../play/bestScores';
  import LocalPlay from '../play/LocalPlay.svelte';
  import { Recorder } from '../play/recorder.svelte';
  import type { Figure } from '../play/Result.svelte';
  import kit from './kit';
  import { best, chosenRules, options, scoreTable } from './saved';
  import { startSession } from './session';
  import { t } from './text';

  const props: { mode: Mode; onhelp: () => void } = $props();
  const { mode, onhelp } = untrack(() => props);

  const FIGURES: Figure<Stats>[] = [
    [() => t('bestChain'), (stats) => stats.bestChain],
    [() => t('pairs'), (stats) => stats.pairs],
    [() => t('popped'), (stats) => stats.puyosPopped],
    [() => t('garbage'), (stats) => stats.garbage],
    [() => t('allClears'), (stats) => stats.allClears],
  ];

  const isPractice = mode.kind === 'practice';
  const [list, table] =
    mode.kind === 'trial' ? (['trials', mode.name] as const) : (['stages', scoreTable()] as const);
  const seat = isPractice && !options.practiceGravity ? { gravity: 0 } : {};
  const recorder = new Recorder('puyo', mode);
  const session = startSession({ mode, rules: chosenRules(), seat }, !isPractice, recorder);

  function keepScore(game: Omit<BestScore, 'table'>): boolean {
    best[list] = withScore(best[list], { ...game, table });
    return tableOf(best[list], table)[0]?.began === game.began;
  }
</script>

<LocalPlay {kit} {session} {recorder} figures={FIGURES} {keepScore} {onhelp} />
