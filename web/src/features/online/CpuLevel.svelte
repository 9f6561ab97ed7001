<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import { rivals } from '../../lib/ui/avatars';
  import { rival } from '../play/names';

  let { label, level = $bindable() }: { label: string; level: number } = $props();
</script>

<label class="row">
  {label}
  <select class="field" bind:value={level}>
    {#each rivals.keys() as at (at)}
      <option value={at + 1}>{shared('level', { level: at + 1 })} · {rival(at + 1).name}</option>
    {/each}
  </select>
</label>
