<script lang="ts">
  import Diagram from '../../stacker/Diagram.svelte';
  import FieldPicture from './FieldPicture.svelte';

  const { game, rows }: { game: string; rows: string[] } = $props();

  const HEIGHT = 5;
</script>

<div class={game}>
  {#if game === 'puyo'}<FieldPicture {rows} height={HEIGHT} />{:else}<Diagram
      {rows}
      height={HEIGHT}
    />{/if}
</div>

<style>
  div {
    width: min(100%, 8rem);
  }

  .stacker {
    width: min(100%, 12rem);
  }
</style>
