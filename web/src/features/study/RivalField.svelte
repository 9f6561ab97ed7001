<!-- Chooses a CPU's level, or 0 to play alone. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import { rivals } from '../../lib/ui/avatars';
  import { rival } from '../play/names';
  import { t } from './text';

  let { label, level = $bindable() }: { label: string; level: number } = $props();
</script>

<label class="row">
  {label}
  <select class="field" bind:value={level}>
    <option value={0}>{t('alone')}</option>
    {#each { length: rivals.length }, index}
      <option value={index + 1}>
        {shared('level', { level: index + 1 })} · {rival(index + 1).name}
      </option>
    {/each}
  </select>
</label>
