<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import type { Stats } from '$generated/types/puyo/Stats';
  import { PuyoMatch } from '$generated/wasm/asobiba_wasm_puyo';
  import { untrack } from 'svelte';
  import { tableOf, withScore, type BestScore } from '../../features/play/bestScores';
  import LocalPlay from '../../features/play/LocalPlay.svelte';
  import { Recorder } from '../../features/play/recorder.svelte';
  import { LocalSession } from '../../features/play/session.svelte';
  import type { FrameView } from '../../features/play/boardSource.svelte';
  import { FIGURES } from './figures';
  import ui from './ui';
  import { best, chosenRules, options, scoreTable } from './saved';

  const props: { mode: Mode; onhelp: () => void } = $props();
  const { mode, onhelp } = untrack(() => props);

  const isPractice = mode.kind === 'practice';
  const [list, table] =
    mode.kind === 'trial' ? (['trials', mode.name] as const) : (['stages', scoreTable()] as const);
  const seat = isPractice && !options.practiceGravity ? { gravity: 0 } : {};
  const recorder = new Recorder('puyo', mode);
  const session = new LocalSession<FrameView, unknown, Stats>({
    game: 'puyo',
    createMatch: (config, seed) => new PuyoMatch(config, seed),
    config: { mode, rules: chosenRules(), seat },
    hasCountdown: !isPractice,
    recorder,
  });

  function keepScore(game: Omit<BestScore, 'table'>): boolean {
    best[list] = withScore(best[list], { ...game, table });
    return tableOf(best[list], table)[0]?.began === game.began;
  }
</script>

<LocalPlay {ui} {session} {recorder} figures={FIGURES} liveFigures={2} {keepScore} {onhelp} />
