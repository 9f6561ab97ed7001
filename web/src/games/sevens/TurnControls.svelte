<!-- The pass button, the keys, and the question before a move that ends the player's game. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { hasNoFocus } from '../../lib/ui/focus';
  import { once } from '../../lib/ui/once';
  import { t } from './text';
  import type { Turn } from './turn.svelte';

  const { turn }: { turn: Turn } = $props();

  const STEPS: Record<string, [selector: string, step: number]> = {
    ArrowLeft: ['[data-choice]', -1],
    ArrowRight: ['[data-choice]', 1],
    ArrowUp: ['button[data-held]', -1],
    ArrowDown: ['button[data-held]', 1],
  };

  /** The focus is moved for the player only if they use keys, since it also highlights a place. */
  let usesKeys = false;

  function moveFocus(selector: string, step: number) {
    const all = [...document.querySelectorAll<HTMLElement>(selector)];
    const at = all.findIndex((one) => one === document.activeElement);
    all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    usesKeys = true;
    const { code, repeat, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || document.querySelector('dialog[open]')) return;
    const step = STEPS[code];
    if (step) moveFocus(...step);
    else if (code === 'KeyP' && !repeat && !turn.isPlacingJoker) turn.pass();
    else if (code === 'Enter' && hasNoFocus()) moveFocus('[data-choice]', 1);
    else if (code === 'Escape' && turn.isPlacingJoker) turn.isPlacingJoker = false;
    // A key that is held must not play the next turn too.
    else if (!repeat || code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
  }

  // After the focused card has been played, the focus moves to the next choice.
  $effect(() => {
    const { isOwn, isPlacingJoker } = turn;
    void tick().then(() => {
      const isLoose = hasNoFocus() || document.activeElement?.matches('[data-held], .pass');
      if (!usesKeys || !isOwn || !(isLoose || isPlacingJoker)) return;
      document.querySelector<HTMLElement>('[data-choice]')?.focus();
    });
  });
</script>

<svelte:window onkeydowncapture={onkeydown} onpointerdown={() => (usesKeys = false)} />

{#if turn.isPlacingJoker}
  <button class="button pass" onclick={() => (turn.isPlacingJoker = false)}>{t('cancel')}</button>
{:else}
  <button
    class={['button pass', { primary: turn.mayPass && turn.playable.length === 0 }]}
    aria-disabled={!turn.mayPass}
    data-choice={turn.mayPass ? '' : undefined}
    onclick={once(() => turn.pass())}
  >
    {t('pass')}
    <small>{t('left', { count: turn.passesLeft })}</small>
  </button>
{/if}

{#if turn.moveToConfirm}
  {const { kind, move } = $derived(turn.moveToConfirm)}
  <Dialog
    title={t(`ask.${kind}`)}
    oncancel={() => (turn.moveToConfirm = undefined)}
    isClosable={false}
    ignoresStrayInput
  >
    <p>{t(`ask.${kind}.about`)}</p>
    <button class="button primary" onclick={() => turn.play(move)}>{t(`ask.${kind}.yes`)}</button>
    <button class="button" onclick={() => (turn.moveToConfirm = undefined)}>{t('ask.no')}</button>
  </Dialog>
{/if}

<style>
  .button.pass {
    flex-direction: column;
    gap: 0.1em;
    min-height: 3.7rem;
    padding: 0 var(--space-2);
    font-size: var(--text-l);
  }

  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  small {
    font-size: 0.8rem;
    font-weight: 450;
  }
</style>
