<!-- Shows a position and its whole game as text to copy. -->
<script lang="ts">
  import CopyField from '../../lib/net/CopyField.svelte';
  import { t } from './text';

  const { name, write }: { name: string; write: (whole: boolean) => string | undefined } = $props();
</script>

{#each [false, true] as whole (whole)}
  {const label = $derived(t(whole ? 'wholeGame' : 'thisPosition', { name }))}
  <div>
    <strong class="small">{label}</strong>
    <CopyField {label} text={write(whole) ?? ''} />
  </div>
{/each}

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
</style>
