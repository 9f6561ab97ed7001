<!-- A number to drag or to type. A typed value that is out of range is clamped, with a warning. -->
<script lang="ts">
  import { t } from '../i18n';

  interface Props {
    label: string;
    about?: string;
    unit: string;
    min: number;
    max: number;
    step?: number;
    value: number;
  }
  let { label, about, unit, min, max, step = 1, value = $bindable() }: Props = $props();
  const id = $props.id();

  /** The value that a typed one was clamped to. The warning shows while it is the current value. */
  let clamped: number | undefined = $state();

  function take({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    // An input method may type full-width digits.
    const typed = Number.parseFloat(field.value.normalize('NFKC').replace(',', '.'));
    if (!Number.isNaN(typed)) {
      const inRange = Math.min(Math.max(typed, min), max);
      value = Number((Math.round(inRange / step) * step).toFixed(2));
      clamped = inRange === typed ? undefined : value;
    }
    field.value = String(value);
  }
</script>

<div class="slider">
  <label for={id}>{label}</label>
  <input {id} class="field" inputmode="decimal" autocomplete="off" {value} onchange={take} />
  <span class="soft small">{unit}</span>
  <input
    type="range"
    aria-label={label}
    {min}
    {max}
    {step}
    style:--filled="{(100 * (value - min)) / (max - min)}%"
    bind:value
  />
  <p class={['small', clamped === value ? 'warning' : 'soft']} aria-live="polite">
    {clamped === value ? t('clamped', { min, max, value }) : about}
  </p>
</div>

<style>
  .slider {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.2rem minmax(1.4rem, auto);
    column-gap: var(--space-2);
    align-items: center;
  }

  .field {
    height: 2.25rem;
    padding: 0;
    font-weight: 600;
    text-align: center;
  }

  [type='range'],
  p {
    grid-column: 1 / -1;
  }
</style>
