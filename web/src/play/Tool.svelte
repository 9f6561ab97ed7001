<!-- A button beside a solo board. A narrow layout shows only its icon. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';

  const { icon, label, onclick }: { icon: IconName; label: string; onclick: () => void } = $props();
</script>

<!-- A click leaves no focus behind, or a later Space would press it again. -->
<button class="button" aria-label={label} {onclick} onmousedown={(event) => event.preventDefault()}>
  <Icon name={icon} /><span>{label}</span>
</button>

<style>
  button {
    flex-wrap: wrap;
    gap: 0 0.3em;
    align-content: center;
    padding: 0 0.3em;
    white-space: nowrap;
  }

  span {
    display: var(--tool-label, inline);
  }
</style>
