<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import { untrack } from 'svelte';
  import { tableOf, withScore, type BestScore } from '../../features/play/bestScores';
  import LocalPlay from '../../features/play/LocalPlay.svelte';
  import { Recorder } from '../../features/play/recorder.svelte';
  import { FIGURES } from './figures';
  import ui from './ui';
  import { best, scoreTable } from './saved';
  import { startSession } from './session';

  const props: { mode: Mode; onhelp: () => void } = $props();
  const { mode, onhelp } = untrack(() => props);

  const [list, table] =
    mode.kind === 'trial' ? (['trials', mode.name] as const) : (['stages', scoreTable()] as const);
  const recorder = new Recorder('puyo', mode);
  const session = startSession(mode, recorder);

  function keepScore(game: Omit<BestScore, 'table'>): boolean {
    best[list] = withScore(best[list], { ...game, table });
    return tableOf(best[list], table)[0]?.began === game.began;
  }
</script>

<LocalPlay {ui} {session} {recorder} figures={FIGURES} liveFigures={2} {keepScore} {onhelp} />
