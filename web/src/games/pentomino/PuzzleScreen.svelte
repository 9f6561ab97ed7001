<!-- The full-window frame around a puzzle, with its title and clock. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { formatTime, t } from './text';

  interface Props {
    title: string;
    /** Without this there is no clock. */
    millis?: number;
    isAssisted?: boolean;
    before?: Snippet;
    buttons?: Snippet;
    children: Snippet;
    /** These go under the board, or beside it on a phone in landscape. */
    controls?: Snippet;
    footer?: Snippet;
  }
  const { title, millis, isAssisted, before, buttons, children, controls, footer }: Props =
    $props();
</script>

<main>
  <header>
    {@render before?.()}
    <hgroup>
      <h1>{title}</h1>
      <p class="soft">
        {#if millis !== undefined}<span role="timer">{formatTime(millis)}</span>{/if}
        {#if isAssisted}<span class="small"><Icon name="bulb" />{t('withHelp')}</span>{/if}
      </p>
    </hgroup>
    {@render buttons?.()}
  </header>
  <div class="bench">{@render children()}</div>
  {#if controls}<div class="controls">{@render controls()}</div>{/if}
  {#if footer}<footer>{@render footer()}</footer>{/if}
</main>

<style>
  main {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + var(--top-bar)) env(safe-area-inset-right)
      env(safe-area-inset-bottom) env(safe-area-inset-left);
    display: grid;
    grid-template: 'header' auto 'bench' minmax(0, 1fr) 'controls' auto 'footer' auto / minmax(
        0,
        1fr
      );
    overflow: hidden;
  }

  header {
    display: flex;
    grid-area: header;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-3);
  }

  hgroup {
    flex: 1;
    min-width: 0;
    padding-left: var(--space-1);
  }

  h1 {
    overflow: hidden;
    font-size: clamp(1.05rem, 3vw, var(--text-l));
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p,
  .small {
    display: flex;
    gap: 0 var(--space-2);
    align-items: center;
    font-weight: 600;
    white-space: nowrap;
  }

  .small {
    gap: 0;
  }

  .bench {
    grid-area: bench;
    margin-inline: var(--space-1);
  }

  .controls {
    display: grid;
    grid-area: controls;
    gap: var(--space-2);
    justify-items: center;
    padding: 0 var(--space-1) var(--space-4);
  }

  footer {
    grid-area: footer;
  }

  @media (height < 32rem) and (orientation: landscape) {
    main {
      grid-template:
        'bench header' auto 'bench controls' minmax(0, 1fr)
        'footer footer' auto / minmax(0, 1fr) 17rem;
    }

    header {
      flex-wrap: wrap;
      row-gap: var(--space-1);
      justify-content: center;
      padding-bottom: 0;
    }

    hgroup {
      display: flex;
      flex-basis: 100%;
      gap: var(--space-2);
      align-items: center;
      justify-content: center;
      order: 1;
    }

    .controls {
      align-content: space-between;
      padding-bottom: var(--space-2);
      overflow-y: auto;
    }
  }
</style>
