<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n';
  import { usesThumbs } from '../../lib/input/thumbs';
  import ToolButton from './ToolButton.svelte';

  interface Props {
    figures: [label: string, value: number | string][];
    /** False in a trial, which allows only a retry. */
    isPractice: boolean;
    onundo: () => void;
    onredo: () => void;
    onretry: () => void;
    ondeal?: () => void;
    children: Snippet;
  }
  const { figures, isPractice, onundo, onredo, onretry, ondeal, children }: Props = $props();

  /** With touch controls, a stray tap would end a trial. The pause menu still has a retry. */
  const offersRetry = $derived(isPractice || !usesThumbs());
</script>

<div class="tools">
  {#if figures.length > 0}<dl>
      {#each figures as [label, value] (label)}
        <div>
          <dt class="soft">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>{/if}
  {#if isPractice}<ToolButton icon="undo" label={t('undo')} onclick={onundo} /><ToolButton
      icon="redo"
      label={t('redo')}
      onclick={onredo}
    />{/if}
  {#if offersRetry}<ToolButton icon="retry" label={t('retry')} onclick={onretry} />{/if}
  {#if isPractice && ondeal}<ToolButton icon="shuffle" label={t('newDeal')} onclick={ondeal} />{/if}
  {@render children()}
</div>

<style>
  .tools {
    display: grid;
    grid-template-columns: var(--tool-flow, minmax(0, 1fr));
    gap: var(--tool-gap, 0.7em);
  }

  dl {
    grid-column: 1 / -1;
    padding: 0 0.3em 0.3em;
  }

  dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  dd {
    font-size: 1.5em;
    font-weight: 600;
  }
</style>
