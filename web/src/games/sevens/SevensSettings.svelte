<script lang="ts">
  import Choice from '../../lib/ui/Choice.svelte';
  import { options } from './saved';
  import { t } from './text';
</script>

<Choice
  label={t('speed')}
  options={(['slow', 'normal', 'fast'] as const).map((speed) => [speed, t(`speed.${speed}`)])}
  bind:value={options.speed}
/>
