<!-- Explains icon buttons on a touch screen, which has no tooltips. -->
<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  const { buttons }: { buttons: [icon: IconName, label: string][] } = $props();
</script>

<ul>
  {#each buttons as [icon, label] (icon)}<li><Icon name={icon} />{label}</li>{/each}
</ul>

<style>
  ul {
    display: none;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    font-size: var(--text-s);
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  @media (pointer: coarse) {
    ul {
      display: grid;
    }
  }
</style>
