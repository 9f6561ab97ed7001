<!-- The buttons that turn a piece and step through the history. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import type { Bench } from './bench.svelte';
  import { t } from './text';

  const { bench, children }: { bench: Bench; children?: Snippet } = $props();

  const hasPiece = $derived(bench.selected !== undefined);
</script>

<div class="tools">
  <div>
    <IconButton
      icon="spinLeft"
      label={t('anticlockwise')}
      disabled={!hasPiece}
      onclick={() => bench.turn('anticlockwise')}
    />
    <IconButton
      icon="spinRight"
      label={t('clockwise')}
      disabled={!hasPiece}
      onclick={() => bench.turn('clockwise')}
    />
    {#if bench.layout.flips}
      <IconButton
        icon="flip"
        label={t('flip')}
        disabled={!hasPiece}
        onclick={() => bench.turn('flip')}
      />
    {/if}
    <span class={{ ready: bench.aim?.fits }}>
      <IconButton
        icon="check"
        label={t('putDown')}
        disabled={!bench.aim?.fits}
        onclick={() => bench.drop()}
      />
    </span>
  </div>
  <div>
    <IconButton
      icon="undo"
      label={t('undo')}
      disabled={!bench.view.canUndo && !bench.held}
      onclick={() => bench.act('undo')}
    />
    <IconButton
      icon="redo"
      label={t('redo')}
      disabled={!bench.view.canRedo}
      onclick={() => bench.act('redo')}
    />
    <IconButton
      icon="sweep"
      label={t('clear')}
      disabled={bench.view.placed.length === 0}
      onclick={() => bench.act('clear')}
    />
    {@render children?.()}
  </div>
</div>

<style>
  .tools {
    --touch-target: clamp(2.4rem, 11vw, 3.1rem);
    gap: var(--space-2) clamp(var(--space-1), 3vw - 0.3rem, var(--space-6));
  }

  div {
    display: flex;
    gap: clamp(2px, 0.8vw, var(--space-2));
    justify-content: center;
  }

  .ready :global(button) {
    --edge: var(--felt-rim);
    background: var(--felt);
    color: var(--white);
  }

  @media (height < 32rem) and (orientation: landscape) {
    .tools {
      --touch-target: 2.75rem;
      flex-direction: column;
      gap: var(--space-2);
    }
  }
</style>
