<!-- Holds a local match's countdown while a rival whom the player has not just met makes its entrance. -->
<script lang="ts" module>
  /** The game and the level of the last entrance. A rematch has none. */
  let lastMet = '';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { FrameView } from '../boardSource.svelte';
  import type { LocalSession } from '../session.svelte';

  interface Props {
    session: LocalSession<FrameView, unknown, unknown>;
    level: number;
    caption: string;
  }

  const { session, level, caption }: Props = $props();

  /** On a slow connection the game does not wait longer than this for the entrance's code. */
  const LOADING_MS = 1000;
  let Entrance: typeof import('./hello/Entrance.svelte').default | undefined = $state.raw();
  const release = () => void (session.isHeld = false);

  $effect.pre(() => {
    const met = `${session.setup.game} ${level}`;
    if (met === lastMet || untrack(() => prefersReducedMotion.current)) return;
    lastMet = met;
    session.isHeld = true;
    const timer = setTimeout(release, LOADING_MS);
    void import('./hello/Entrance.svelte').catch(release).then((loaded) => {
      clearTimeout(timer);
      if (loaded) Entrance = loaded.default;
    });
    return () => clearTimeout(timer);
  });
</script>

{#if Entrance && session.isHeld && session.phase === 'countdown'}
  <Entrance {level} {caption} ondone={release} />
{/if}
