<script lang="ts">
  import Diagram from '../Diagram.svelte';

  const { rows }: { rows: string[] } = $props();
</script>

<div class="stacker"><Diagram {rows} height={5} /></div>

<style>
  div {
    width: min(100%, 12rem);
  }
</style>
