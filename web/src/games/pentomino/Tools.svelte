<!-- The buttons that turn a piece and step through the history. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import type { Controller } from './controller.svelte';
  import { t } from './text';

  const { controller, children }: { controller: Controller; children?: Snippet } = $props();

  const hasPiece = $derived(controller.selected !== undefined);
</script>

<div class="tools">
  <div>
    <IconButton
      icon="spinLeft"
      label={t('anticlockwise')}
      disabled={!hasPiece}
      onclick={() => controller.turn('anticlockwise')}
    />
    <IconButton
      icon="spinRight"
      label={t('clockwise')}
      disabled={!hasPiece}
      onclick={() => controller.turn('clockwise')}
    />
    {#if controller.layout.flips}
      <IconButton
        icon="flip"
        label={t('flip')}
        disabled={!hasPiece}
        onclick={() => controller.turn('flip')}
      />
    {/if}
    <span class={{ ready: controller.aim?.fits }}>
      <IconButton
        icon="check"
        label={t('putDown')}
        disabled={!controller.aim?.fits}
        onclick={() => controller.drop()}
      />
    </span>
  </div>
  <div>
    <IconButton
      icon="undo"
      label={t('undo')}
      disabled={!controller.view.canUndo && !controller.held}
      onclick={() => controller.act('undo')}
    />
    <IconButton
      icon="redo"
      label={t('redo')}
      disabled={!controller.view.canRedo}
      onclick={() => controller.act('redo')}
    />
    <IconButton
      icon="sweep"
      label={t('clear')}
      disabled={controller.view.placed.length === 0}
      onclick={() => controller.act('clear')}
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
