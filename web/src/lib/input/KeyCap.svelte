<!-- Shows a button's keyboard shortcut. -->
<script lang="ts">
  import { labelOf } from './bindings';

  const { code }: { code: string | undefined } = $props();
</script>

{#if code}<kbd aria-hidden="true">{labelOf(code)}</kbd>{/if}

<style>
  kbd {
    padding: 0.1em 0.5em;
    border: 2px solid;
    border-radius: 0.4em;
    font: inherit;
    font-size: 0.75em;
  }

  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
</style>
