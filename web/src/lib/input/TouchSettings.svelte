<!-- The settings that matter only while games are played by touch. -->
<script lang="ts">
  import { settings } from '../storage/settings';
  import Choice from '../ui/Choice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { t } from './text';
  import { canVibrate, vibrate } from './vibration';

  const SAMPLE_MS = 25;

  function setVibration(isOn: boolean) {
    settings.vibration = isOn;
    vibrate(SAMPLE_MS);
  }
</script>

<Choice
  label={t('controls.style')}
  options={(['buttons', 'swipe'] as const).map((style) => [style, t(`controls.${style}`)])}
  bind:value={settings.touchStyle}
/>
{#if settings.touchStyle === 'buttons'}
  <Switch label={t('controls.leftHanded')} bind:checked={settings.leftHanded} />
{/if}
{#if canVibrate}
  <Switch label={t('controls.vibration')} bind:checked={() => settings.vibration, setVibration} />
{/if}
