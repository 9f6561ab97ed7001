<!-- The handling settings, beside a board to try them on. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import TouchControls from '../../features/play/TouchControls.svelte';
  import { t as shared } from '../../lib/i18n';
  import { Controls } from '../../lib/input/controls';
  import KeyHints from '../../lib/input/KeyHints.svelte';
  import { usesSwipes, usesThumbs } from '../../lib/input/thumbs';
  import '../../lib/input/thumbSized.css';
  import Icon from '../../lib/ui/Icon.svelte';
  import HandlingEditor from './HandlingEditor.svelte';
  import Hold from './Hold.svelte';
  import ui from './ui';
  import Next from './Next.svelte';
  import { options } from './saved';
  import { startSession } from './session';
  import { actionName, t } from './text';
  import Well from './Well.svelte';

  const session = startSession({ kind: 'practice' }, () => ({
    course: { practice: { gravity: true } },
  }));
  const restart = () => session.restart({ samePieces: false });
  const view = $derived(session.views[0]);

  const controls = new Controls({
    bindings: ui.bindings,
    onKey: (target, down, time) => session.key(target, down, time),
    onCommand(command) {
      if (command === 'retry') restart();
      return command === 'retry';
    },
  });
  session.heldKeys = () => controls.held();
  $effect(() => controls.attach());
  $effect(() => session.listen((_, event) => ui.playSound(event, 0, true)));

  $effect(() => {
    JSON.stringify(options.handling);
    untrack(restart);
  });
  $effect(() => {
    if (session.phase === 'ending') untrack(restart);
  });
  onDestroy(() => session.dispose());

  /**
   * Removes the focus from a field after a click or a typed value, so that keys reach the board.
   */
  function giveKeysBack(event: Event) {
    const field = document.activeElement;
    if (!(field instanceof HTMLInputElement)) return;
    const isTyped = field.type === 'text';
    const isDone = event instanceof KeyboardEvent ? isTyped && event.key === 'Enter' : !isTyped;
    if (isDone) field.blur();
  }
</script>

<svelte:window onkeyup={giveKeysBack} onpointerup={(event) => setTimeout(giveKeysBack, 0, event)} />

<div class={['tryout', { touch: usesThumbs(), swiped: usesSwipes() }]}>
  <div class="row title">
    <h1>{t('handling')}</h1>
    <a class="button" href="stacker"><Icon name="check" />{shared('quit')}</a>
  </div>
  <div class="play" data-swipe-area>
    <div class="room">
      <div class="bench" data-pose={view?.piece && Object.values(view.piece.at.pose).join(' ')}>
        <div class="flank">
          {#if view}<Hold {view} />{/if}
        </div>
        <div data-seat="0">
          <Well boards={session} seat={0} hasGhost={options.ghost} hasMarks={options.marks} />
        </div>
        <div class="flank">
          {#if view}<Next {view} />{/if}
        </div>
        <div class="keys">
          <KeyHints
            layout={options.bindings.solo}
            actions={['left', 'right', 'softDrop', 'hardDrop', 'turnRight', 'hold']}
            nameOf={actionName}
          />
        </div>
      </div>
    </div>
    {#if usesThumbs()}<div class="thumbs">
        <TouchControls boards={session} {controls} people={[{ ...ui, seat: 0 }]} />
      </div>{/if}
  </div>
  <section class="card panel thumb-sized">
    <p class="soft small">{t('tryAdvice')}</p>
    <HandlingEditor />
  </section>
</div>

<style>
  .tryout {
    --side: var(--accent);
    --side-edge: var(--accent-edge);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--space-3) var(--space-4);
    align-content: start;
  }

  .title {
    grid-column: 1 / -1;
  }

  .room {
    container-type: inline-size;
  }

  .bench {
    position: relative;
    display: grid;
    grid-template-columns: 4em auto 4em;
    gap: 0.2em;
    justify-content: center;
    font-size: min(100cqw / 19.6, 3.1vh);
  }

  .flank {
    padding-top: 1.33em;
    font-size: 1.5em;
  }

  .keys {
    position: absolute;
    right: calc(50% + 13.6em);
    bottom: 0;
    font-size: 0.42em;
  }

  /* By touch, the board and its controls stay in sight, and only the settings scroll. */
  :global(.shop:has(.tryout.touch) > :is(header, footer)),
  :global(.shop:has(.tryout.touch)::before),
  .touch .keys {
    display: none;
  }

  .touch {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + var(--top-bar)) env(safe-area-inset-right)
      env(safe-area-inset-bottom) env(safe-area-inset-left);
    grid-template: 'title' auto 'panel' minmax(0, 2fr) 'play' minmax(0, 4fr) / minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2);

    h1 {
      font-size: var(--text-l);
    }

    .title {
      grid-area: title;
    }

    .panel {
      grid-area: panel;
      padding: var(--space-3) var(--space-4);
      overflow-y: auto;
    }

    .panel > p {
      order: 1;
    }

    .play {
      display: grid;
      grid-area: play;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      gap: var(--space-2);
      touch-action: none;
      user-select: none;
    }

    .room {
      display: grid;
      align-content: center;
      container-type: size;
    }

    .bench {
      --side-column: max(4em, 3.2rem);
      grid-template-columns: var(--side-column) auto var(--side-column);
      font-size: min((100cqw - 6.4rem) / 11.4, 100cqw / 19.6, 100cqh / 22.4);
    }
  }

  .touch:not(.swiped) .thumbs {
    display: flex;
    gap: var(--space-4);
    justify-content: space-between;

    > :global(*) {
      flex-basis: 0;
    }
  }

  @media (orientation: landscape) {
    .touch {
      grid-template: 'play title' auto 'play panel' minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);

      .play {
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }

      .room,
      .thumbs {
        grid-area: 1 / 1;
      }

      .room {
        margin-inline: 6.5rem;
      }

      .thumbs {
        align-self: end;
      }
    }

    .touch:not(.swiped) .thumbs {
      height: 8rem;

      > :global(*) {
        max-width: 7rem;
      }
    }
  }
</style>
