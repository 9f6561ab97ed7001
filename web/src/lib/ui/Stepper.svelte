<script lang="ts">
  import { t } from '../i18n';
  import IconButton from './IconButton.svelte';

  let { label, max, value = $bindable() }: { label: string; max: number; value: number } = $props();
  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <span {id}>{label}</span>
  <IconButton icon="minus" label={t('fewer')} onclick={() => (value = Math.max(1, value - 1))} />
  <output>{value}</output>
  <IconButton icon="plus" label={t('more')} onclick={() => (value = Math.min(max, value + 1))} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }

  span {
    flex: 1;
  }

  output {
    width: 3rem;
    font-size: var(--text-l);
    font-weight: 600;
    text-align: center;
  }
</style>
