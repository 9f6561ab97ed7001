<!-- A player's name field, beside a button that opens the toys. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../lib/i18n';
  import Avatar from '../../../lib/ui/Avatar.svelte';
  import LoadFailed from '../../../lib/ui/LoadFailed.svelte';

  let { avatar = $bindable(), children }: { avatar: number; children: Snippet } = $props();
  let isOpen = $state(false);
</script>

<div class="player">
  <button
    class="button round"
    type="button"
    aria-label={t('toy')}
    title={t('toy')}
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    <Avatar level={null} {avatar} />
  </button>
  <div>{@render children()}</div>
  {#if isOpen}
    {#await import('./ToyPicker.svelte') then { default: ToyPicker }}
      <ToyPicker bind:avatar />
    {:catch}<LoadFailed />{/await}
  {/if}
</div>

<style>
  .player {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }

  button.round {
    height: 3rem;
    padding: 0.3rem;
  }
</style>
