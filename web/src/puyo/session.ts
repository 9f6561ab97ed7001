import type { Event } from '$generated/types/Event';
import type { MatchConfig } from '$generated/types/MatchConfig';
import type { Rules } from '$generated/types/Rules';
import type { Seat } from '$generated/types/Seat';
import type { Stats } from '$generated/types/Stats';
import type { View } from '$generated/types/View';
import { PuyoMatch } from '$generated/wasm/asobiba_wasm';
import type { Recorder } from '../play/recorder.svelte';
import { Session } from '../play/session.svelte';

/** What is left out takes its usual value. */
export function startSession(
  config: MatchConfig<Partial<Rules>, Partial<Seat>>,
  hasCountdown: boolean,
  recorder?: Recorder,
): Session<View, Event, Stats> {
  return new Session({ game: 'puyo', Match: PuyoMatch, config, hasCountdown, recorder });
}
