import type { Mode } from '$generated/types/Mode';
import type { Stats } from '$generated/types/puyo/Stats';
import { PuyoMatch } from '$generated/wasm/asobiba_wasm_puyo';
import type { FrameView } from '../../features/play/boardSource.svelte';
import { LocalSession, type RoundKeeper } from '../../features/play/session.svelte';
import { chosenRules, options } from './saved';

export function startSession(
  mode: Mode,
  recorder: RoundKeeper,
): LocalSession<FrameView, unknown, Stats> {
  const isPractice = mode.kind === 'practice';
  const seat = isPractice && !options.practiceGravity ? { gravity: 0 } : {};
  return new LocalSession({
    game: 'puyo',
    createMatch: (config, seed) => new PuyoMatch(config, seed),
    config: { mode, rules: chosenRules(), seat },
    hasCountdown: !isPractice,
    recorder,
  });
}
