// Plays what the screens ask for.

import { settings } from '../../storage/settings';
import { currentCue, isMusicOn } from '../cues.svelte';
import { gainOf, type Output } from '../synth';
import { Conductor } from './conductor';
import { scoresOf } from './score';
import type { Outcome } from './theme';

const TICK_MS = 100;

let live: { conductor: Conductor; context: AudioContext } | undefined;

let isHidden = $state(document.hidden);
document.addEventListener('visibilitychange', () => (isHidden = document.hidden));

const cue = $derived(currentCue());
/** It is undefined whenever nothing may be heard. */
const loadTheme = $derived(isMusicOn() && !isHidden && !cue.isSilent ? cue.theme : undefined);

/** Starts to follow the cues. Only the first call counts. */
export function start({ context, compressor }: Output): void {
  if (live) return;
  const conductor = new Conductor(compressor);
  live = { conductor, context };

  $effect.root(() => {
    $effect(() => {
      const gain = loadTheme ? gainOf(settings.musicVolume) : 0;
      conductor.direct({ ...cue, gain }, context.currentTime);
    });

    $effect(() => {
      if (!loadTheme) return;
      let isWanted = true;
      let timer: ReturnType<typeof setInterval> | undefined;
      void loadTheme()
        .then((module) => scoresOf(module.default))
        // Offline, a theme may be missing. Its screen is then silent.
        .catch(() => undefined)
        .then((scores) => {
          if (!isWanted) return;
          conductor.choose(scores, context.currentTime);
          // A suspended context's clock stands still, so nothing piles up while it waits.
          timer = setInterval(() => conductor.tick(context.currentTime), TICK_MS);
        });
      return () => {
        isWanted = false;
        clearInterval(timer);
      };
    });
  });
}

/** An ending stands in for a sound effect, so it is at least as loud as those. */
export function end(outcome: Outcome): boolean {
  const gain = gainOf(Math.max(settings.musicVolume, settings.volume));
  return (
    live?.context.state === 'running' && live.conductor.end(outcome, gain, live.context.currentTime)
  );
}
