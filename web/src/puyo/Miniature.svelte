<!-- Two CPUs playing a real match, for the home page. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Avatar from '../play/Avatar.svelte';
  import { startSession } from './session';
  import Well from './Well.svelte';

  const LEVELS: [number, number] = [7, 8];
  /** So that there is something to see at once. */
  const HEAD_START_FRAMES = 720;

  const session = startSession(
    { mode: { kind: 'watch', levels: LEVELS, firstTo: 99 }, rules: {}, seat: {} },
    false,
  );
  void session.skipAhead(HEAD_START_FRAMES, !prefersReducedMotion.current);

  $effect(() => {
    if (session.phase === 'playing' && prefersReducedMotion.current) session.pause();
    else if (session.phase === 'result') session.restart({ samePieces: false });
  });

  onDestroy(() => session.dispose());
</script>

<div class="miniature" aria-hidden="true">
  {#each LEVELS as level, seat (seat)}
    <div class={['side', { second: seat === 1 }]}>
      <Well show={session} {seat} />
      <div class="face">
        <Avatar {level} mood={session.views[seat]?.popping ? 'happy' : 'calm'} />
      </div>
    </div>
  {/each}
</div>

<style>
  .miniature {
    display: flex;
    gap: 0.8em;
    font-size: calc(100cqh / 14.8);
  }

  .side {
    --side: var(--accent);
    --side-edge: var(--accent-edge);
    position: relative;
  }

  .face {
    position: absolute;
    bottom: -0.2em;
    left: -2.1em;
    width: 2.6em;
  }

  .second {
    --side: var(--rival);
    --side-edge: var(--rival-edge);
  }

  .second .face {
    right: -2.1em;
    left: auto;
  }
</style>
