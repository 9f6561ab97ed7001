<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  const { label, advice, ...rest }: { label: string; advice?: string } & HTMLInputAttributes =
    $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <input
    {id}
    class="field"
    required
    spellcheck="false"
    autocapitalize="off"
    aria-describedby={advice && `${id}-advice`}
    {...rest}
  />
  {#if advice}<p id="{id}-advice" class="soft small">{advice}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }

  label {
    font-weight: 600;
  }
</style>
