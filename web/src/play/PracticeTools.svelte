<script lang="ts">
  import { t } from '../i18n';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    figures: [label: string, value: number][];
    onundo: () => void;
    onretry: () => void;
    ondeal: () => void;
  }
  const { figures, onundo, onretry, ondeal }: Props = $props();
</script>

<div class="tools">
  <dl>
    {#each figures as [label, value] (label)}
      <div>
        <dt class="soft">{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  <button class="button" onclick={onundo}><Icon name="undo" />{t('undo')}</button>
  <button class="button" onclick={onretry}><Icon name="retry" />{t('retry')}</button>
  <button class="button" onclick={ondeal}><Icon name="shuffle" />{t('newDeal')}</button>
</div>

<style>
  .tools {
    display: grid;
    gap: 0.7em;
  }

  dl {
    padding: 0 0.3em 0.3em;
  }

  dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  dd {
    font-size: 1.5em;
    font-weight: 600;
  }

  button {
    gap: 0.3em;
    padding: 0 0.3em;
  }
</style>
