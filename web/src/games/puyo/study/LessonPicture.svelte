<script lang="ts">
  import FieldPicture from './FieldPicture.svelte';

  const { rows }: { rows: string[] } = $props();
</script>

<div class="puyo"><FieldPicture {rows} height={5} /></div>

<style>
  div {
    width: min(100%, 8rem);
  }
</style>
