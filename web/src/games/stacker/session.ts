import type { Mode } from '$generated/types/Mode';
import type { Event } from '$generated/types/stacker/Event';
import type { PlayerOptions } from '$generated/types/stacker/PlayerOptions';
import type { Stats } from '$generated/types/stacker/Stats';
import type { View } from '$generated/types/stacker/View';
import { StackerMatch } from '$generated/wasm/asobiba_wasm_stacker';
import { LocalSession, type RoundKeeper } from '../../features/play/session.svelte';
import { options } from './saved';

/** Starts a local session. Each restart reads the options again. */
export function startSession(
  mode: Mode,
  seat: () => Partial<PlayerOptions>,
  recorder?: RoundKeeper,
): LocalSession<View, Event, Stats> {
  const isPaced = mode.kind === 'free' || mode.kind === 'watch';
  return new LocalSession({
    game: 'stacker',
    createMatch: (config, seed) => new StackerMatch(config, seed),
    get config() {
      const pace = isPaced && !options.ownPace ? options.pace : undefined;
      return { mode, rules: options.rules, seat: { handling: options.handling, ...seat() }, pace };
    },
    hasCountdown: mode.kind !== 'practice',
    recorder,
  });
}
