<!-- Plays the end of a match as a scene. The result's dialog then opens on top of it. -->
<script lang="ts" module>
  import type { Face } from '../../../lib/ui/avatars';

  export interface Cast {
    /** The player, or the winner if the match was between others. */
    hero: Face;
    isWin: boolean;
    /** Whom the hero beat, or lost to. */
    rival?: Face;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { lateScenes } from './lateScenes.svelte';
  import { endOnPress } from './skipping';

  interface Props {
    title: string;
    /** Without a cast there is no scene. */
    cast: Cast | undefined;
    /** Set while the player looks at the game behind it. */
    isHidden?: boolean;
    children: Snippet;
  }

  const { title, cast, isHidden = false, children }: Props = $props();

  const SCENE_MS = 2600;
  // Scenes that arrive later must not take the dialog away again.
  const Scene = prefersReducedMotion.current ? undefined : lateScenes()?.Scene;
  let hasPlayed = $state(false);
  const isPlaying = $derived(!!Scene && !!cast && !hasPlayed);

  $effect(() => (isPlaying ? endOnPress(() => (hasPlayed = true), SCENE_MS) : undefined));
</script>

{#if Scene && cast && !isHidden}<Scene {title} {cast} {isPlaying} />{/if}
{#if !isPlaying}{@render children()}{/if}
