<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import { rivals } from '../../lib/ui/avatars';
  import { rival } from '../play/names';

  interface Props {
    label: string;
    level: number;
    /** The numbers of a table's CPUs, which have no levels. */
    only?: readonly number[];
  }
  let { label, level = $bindable(), only }: Props = $props();
</script>

<label class="row">
  {label}
  <select class="field" bind:value={level}>
    {#each only ?? rivals.map((_, at) => at + 1) as one (one)}
      <option value={one}>
        {only ? '' : `${shared('level', { level: one })} · `}{rival(one).name}
      </option>
    {/each}
  </select>
</label>
