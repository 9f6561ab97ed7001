<!-- A button that lets the player choose a file. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    accept: string;
    onchoose: (file: File) => void;
  }
  const { label, accept, onchoose }: Props = $props();

  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Otherwise, choosing the same file again would do nothing.
    input.value = '';
    if (file) onchoose(file);
  }
</script>

<label class="button">
  <Icon name="folder" />{label}
  <input class="cover" type="file" {accept} onchange={(event) => choose(event.currentTarget)} />
</label>

<style>
  label {
    position: relative;
  }
</style>
