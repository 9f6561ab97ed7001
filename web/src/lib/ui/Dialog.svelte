<!--
  A modal dialog that is open while it is mounted. It is a card in the middle, a sheet at the side, or the whole screen.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import { focusHeading } from './focus';
  import IconButton from './IconButton.svelte';
  import { waitForInputPause } from './inputPause';

  interface Props {
    title: string;
    shape?: 'card' | 'wide' | 'sheet' | 'screen';
    /** Called for Esc, and for the close button and the backdrop if it `isClosable`. */
    oncancel: () => void;
    isClosable?: boolean;
    /**
     * For a dialog that may open during play. It ignores input until the player has paused briefly.
     */
    ignoresStrayInput?: boolean;
    children: Snippet;
  }
  const {
    title,
    shape = 'card',
    oncancel,
    isClosable = true,
    ignoresStrayInput = false,
    children,
  }: Props = $props();
  const id = $props.id();

  const primary = (dialog: HTMLElement) =>
    dialog.querySelector<HTMLElement>('form .field, .primary, [data-read-first]');

  // The player's other thumb may still be tapping touch buttons where the dialog appears.
  const coversThumbs =
    !!document.querySelector('[data-thumbs]') && !document.querySelector('dialog[open]');
  let hasInputPaused = $state(false);
  const isGuarded = $derived((ignoresStrayInput || coversThumbs) && !hasInputPaused);
  $effect(() => (isGuarded ? waitForInputPause(() => (hasInputPaused = true)) : undefined));

  function cancel() {
    if (!isGuarded) oncancel();
  }

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    (ignoresStrayInput ? dialog : primary(dialog))?.focus({ preventScroll: true });
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      queueMicrotask(focusHeading);
    };
  }
</script>

<!--
  Esc is handled on keydown, since a browser closes a dialog on a second Esc even if `cancel` is
  prevented.
-->
<dialog
  class={[shape, { guarded: isGuarded }]}
  tabindex="-1"
  aria-labelledby={id}
  {@attach show}
  onkeydown={(event) => {
    if (isGuarded ? ['Enter', 'Tab'].includes(event.key) : event.repeat && event.key === 'Enter') {
      event.preventDefault();
    } else if (event.key === 'Enter' && event.target === event.currentTarget) {
      event.preventDefault();
      primary(event.currentTarget)?.click();
    }
    if (event.code !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) cancel();
  }}
  oncancel={(event) => {
    event.preventDefault();
    cancel();
  }}
  onpointerdown={(event) => isClosable && event.target === event.currentTarget && cancel()}
>
  <div class="stack">
    <div class={['heading', { centred: !isClosable }]}>
      <h2 {id}>{title}</h2>
      {#if isClosable}<IconButton icon="close" label={t('close')} onclick={oncancel} />{/if}
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 27rem;
    max-width: calc(100% - 2 * var(--space-3));
    max-height: calc(100dvh - 2 * var(--space-3));
    margin: auto;
    padding: 0;
    overscroll-behavior: contain;
    scroll-padding-top: 5rem;
    border: 2px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--card);
    box-shadow: 0 1rem 3rem var(--shade);
    color: inherit;
    outline: none;
    animation: pop-in 220ms var(--bounce);
  }

  /* A banner or a countdown would stick out from behind it. */
  :global(body:has(dialog[open]) .play-screen .shout:not(.finale *, dialog *)) {
    visibility: hidden;
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  .guarded > .stack {
    pointer-events: none;
  }

  .guarded :global(.button) {
    filter: opacity(0.55);
  }

  .wide {
    width: 44rem;
  }

  .sheet {
    width: 28rem;
    height: 100%;
    margin-right: var(--space-3);
    animation: slide-in 220ms ease-out;
  }

  dialog.screen {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    border: 0;
    border-radius: 0;
    animation: none;
  }

  .stack {
    grid-template-columns: minmax(0, 1fr);
    padding: clamp(var(--space-4), 4vmin, var(--space-5));
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .heading:not(.centred) {
    position: sticky;
    top: 0;
    z-index: 2;
    margin: calc(-1 * var(--space-3));
    margin-bottom: 0;
    padding: var(--space-3);
    background: var(--card);
  }

  h2 {
    font-size: 1.6rem;
    overflow-wrap: anywhere;
  }

  .centred {
    justify-content: center;
    text-align: center;
  }

  .centred h2 {
    color: var(--accent-text);
    font-size: var(--text-xl);
  }

  @media (height < 32rem) and (orientation: landscape) {
    dialog:not(.sheet, .screen) {
      width: 42rem;
    }

    .stack {
      gap: var(--space-3);
    }

    .centred h2 {
      font-size: 1.6rem;
    }
  }

  @keyframes slide-in {
    from {
      opacity: 0;
      translate: 3rem 0;
    }
  }
</style>
