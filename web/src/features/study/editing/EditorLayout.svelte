<!-- Lays an editor out: its board and tools, and its cards beside or below them. -->
<script lang="ts">
  import { historyStepOf } from '../../../lib/input/history';
  import type { Snippet } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import { takePaste, type Pasted } from '../../records/paste/clipboard';
  import IconButton from '../../../lib/ui/IconButton.svelte';
  import { t } from '../text';
  import type { Draft } from './draft.svelte';

  interface Props {
    title: string;
    /** The board's width over its height. */
    aspect: number;
    draft: Pick<Draft<unknown>, 'canUndo' | 'canRedo' | 'undo' | 'redo'>;
    /** Warnings about the drawing, and the solver's messages. */
    notes: string[];
    board: Snippet;
    tools: Snippet;
    /** The buttons under the board. */
    transport: Snippet;
    onclear: () => void;
    /** Receives what is pasted outside the text fields. */
    onpaste: (pasted: Pasted) => void;
    children: Snippet;
  }
  const {
    title,
    aspect,
    draft,
    notes,
    board,
    tools,
    transport,
    onclear,
    onpaste,
    children,
  }: Props = $props();

  function onkeydown(event: KeyboardEvent) {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    const step = historyStepOf(event);
    if (step && !isTyping) draft[step]();
  }
</script>

<svelte:window {onkeydown} onpaste={(event) => takePaste(event, onpaste)} />

<div class="desk" style:--aspect={aspect}>
  <div class="work">
    <div class="board">{@render board()}</div>
    <div class="tools">{@render tools()}</div>
    <div class="transport">{@render transport()}</div>
  </div>
  <div class="row title">
    <h1>{title}</h1>
    <div class="buttons">
      <IconButton
        icon="undo"
        label={shared('undo')}
        disabled={!draft.canUndo}
        onclick={() => draft.undo()}
      />
      <IconButton
        icon="redo"
        label={shared('redo')}
        disabled={!draft.canRedo}
        onclick={() => draft.redo()}
      />
      <IconButton icon="sweep" label={t('clearAll')} onclick={onclear} />
    </div>
  </div>
  <div class="column">
    <div class="notes" role="status">
      {#each notes as note (note)}<p class="warning">{note}</p>{/each}
    </div>
    {@render children()}
  </div>
</div>

<style>
  .desk {
    display: grid;
    grid-template: 'work title' auto 'work cards' 1fr / auto minmax(0, 1fr);
    gap: var(--space-4) var(--space-6);
  }

  .title {
    grid-area: title;
  }

  h1 {
    font-size: clamp(1.3rem, 3vw, 2rem);
  }

  .column {
    grid-area: cards;
  }

  .work {
    position: sticky;
    top: var(--space-3);
    display: grid;
    grid-area: work;
    grid-template-columns: calc(clamp(20rem, 100dvh - 14rem, 44rem) * var(--aspect)) auto;
    gap: var(--space-4) var(--space-3);
    align-self: start;
  }

  .board {
    padding: 0.45rem;
  }

  .tools {
    display: grid;
    gap: var(--space-1);
    align-content: end;
  }

  .transport {
    display: flex;
    grid-column: 1 / -1;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
  }

  .notes {
    display: grid;
    gap: var(--space-2);
  }

  .notes:empty {
    position: absolute;
  }

  @media (width < 50rem) {
    .desk {
      grid-template: 'title' 'work' 'cards' / minmax(0, 1fr);
    }

    /* A solver's answer stays in view, since its button is far below. */
    .notes {
      position: sticky;
      top: var(--space-2);
      z-index: 1;
    }

    .work {
      position: static;
      grid-template-columns: min(100% - 5.5rem, max(20rem, 100dvh - 18.5rem) * var(--aspect)) auto;
      justify-content: center;
    }
  }
</style>
