<!-- The handling settings, beside a board to try them on. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import { Controls } from '../../lib/input/controls';
  import KeyHints from '../../lib/input/KeyHints.svelte';
  import ThumbPads from '../../lib/input/ThumbPads.svelte';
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

<div class="tryout">
  <div class="row title">
    <h1>{t('handling')}</h1>
    <a class="button" href="stacker"><Icon name="check" />{shared('quit')}</a>
  </div>
  <div class="play">
    <div class="bench" data-pose={view?.piece && Object.values(view.piece.at.pose).join(' ')}>
      <div class="flank">
        {#if view}<Hold {view} />{/if}
      </div>
      <Well boards={session} seat={0} hasGhost={options.ghost} hasMarks={options.marks} />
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
    <div class="thumbs">
      <ThumbPads {controls} people={[{ ...ui, seat: 0 }]} />
    </div>
  </div>
  <section class="card panel">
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

  .play {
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

  .thumbs {
    display: none;
    gap: var(--space-4);
    height: 8rem;
    margin-top: var(--space-3);
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }

    .thumbs {
      display: flex;
    }
  }
</style>
