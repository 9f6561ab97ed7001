<script lang="ts">
  import type { Handling } from '$generated/types/stacker/Handling';
  import { clampHandling } from '$generated/wasm/asobiba_wasm_stacker';
  import { t as shared } from '../../lib/i18n';
  import Choice from '../../lib/ui/Choice.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Slider from '../../lib/ui/Slider.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { PRESET_NAMES, presetOf, PRESETS, type Preset } from './handling';
  import { options } from './saved';
  import { t } from './text';

  const clamp = (handling: Partial<Handling>): Handling =>
    JSON.parse(clampHandling(JSON.stringify(handling)));
  const allAt = (value: number) =>
    clamp({ das: value, arr: value, dasCut: value, softDrop: value });
  const least = allAt(0);
  const most = allAt(Number.MAX_SAFE_INTEGER);

  const saved = JSON.stringify(options.handling);
  Object.assign(options.handling, clamp(options.handling));
  const wasClamped = saved !== JSON.stringify(options.handling);

  /** The player's own speeds, kept for undo after a preset has replaced them. */
  let replaced: Handling | undefined = $state.raw();

  function choose(preset: Preset | '') {
    if (!presetOf(options.handling)) replaced = $state.snapshot(options.handling);
    if (preset) Object.assign(options.handling, PRESETS[preset]);
  }
</script>

{#if wasClamped}<p class="warning small" role="alert">{t('handlingClamped')}</p>{/if}
<Choice
  label={t('handling')}
  options={PRESET_NAMES.map((name): [Preset | '', string] => [name, t(`preset.${name}`)])}
  bind:value={() => presetOf(options.handling) ?? '', choose}
  isStacked
/>
{#if replaced && presetOf(options.handling)}
  <button class="button" onclick={() => Object.assign(options.handling, replaced)}>
    <Icon name="undo" />{shared('resetControlsUndo')}
  </button>
{/if}
{#each ['das', 'arr', 'dasCut'] as const as name (name)}
  <Slider
    label={t(name)}
    about={t(`${name}.about`)}
    unit="ms"
    min={least[name]}
    max={most[name]}
    bind:value={options.handling[name]}
  />
{/each}
<Switch label={t('instantSoftDrop')} bind:checked={options.handling.instantSoftDrop} />
{#if !options.handling.instantSoftDrop}
  <Slider
    label={t('softDropSpeed')}
    unit="×"
    min={least.softDrop}
    max={most.softDrop}
    bind:value={options.handling.softDrop}
  />
{/if}
{#each ['initialTurn', 'initialHold', 'dropGuard'] as const as name (name)}
  <Switch label={t(name)} bind:checked={options.handling[name]} />
{/each}
