<script lang="ts">
  import { t } from '../i18n';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';

  interface Props {
    figures: [label: string, value: number][];
    /** A trial allows only a retry. */
    isPractice: boolean;
    onundo: () => void;
    onretry: () => void;
    ondeal: () => void;
  }
  const { figures, isPractice, onundo, onretry, ondeal }: Props = $props();
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => void)}
  <!-- A click leaves no focus behind, or a later Space would press it again. -->
  <button class="button" {onclick} onmousedown={(event) => event.preventDefault()}>
    <Icon name={icon} />{label}
  </button>
{/snippet}

<div class="tools">
  <dl>
    {#each figures as [label, value] (label)}
      <div>
        <dt class="soft">{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if isPractice}{@render tool('undo', t('undo'), onundo)}{/if}
  {@render tool('retry', t('retry'), onretry)}
  {#if isPractice}{@render tool('shuffle', t('newDeal'), ondeal)}{/if}
</div>

<style>
  .tools {
    display: grid;
    gap: 0.7em;
  }

  dl {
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

  button {
    flex-wrap: wrap;
    gap: 0 0.3em;
    align-content: center;
    padding: 0 0.3em;
    white-space: nowrap;
  }
</style>
