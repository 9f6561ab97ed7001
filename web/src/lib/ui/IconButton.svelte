<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  const { icon, label, ...rest }: { icon: IconName; label: string } & HTMLButtonAttributes =
    $props();
</script>

<button type="button" class="button round" aria-label={label} title={label} {...rest}>
  <Icon name={icon} />
</button>
