<script lang="ts">
  import type { Rules } from '$generated/types/stacker/Rules';
  import Choice from '../../../lib/ui/Choice.svelte';
  import More from '../../../lib/ui/More.svelte';
  import Slider from '../../../lib/ui/Slider.svelte';
  import Switch from '../../../lib/ui/Switch.svelte';
  import { KICKS } from '../RulesEditor.svelte';
  import { GARBAGE_PERCENTS, MAX_DELAY, MAX_GRAVITY } from '../saved';
  import Presets from './Presets.svelte';
  import { t } from './text';

  const { rules, onchange }: { rules: Required<Rules>; onchange: (rules: Rules) => void } =
    $props();
</script>

<Choice
  label={t('rules.set')}
  options={(['guideline', 'league'] as const).map((set) => [set, t(`rules.${set}`)])}
  bind:value={() => rules.set, (set) => onchange({ ...rules, set })}
/>
{#if rules.set === 'league'}
  <p class="soft small">{t('rules.leagueAbout')}</p>
{:else}
  <Choice
    label={t('kicks')}
    options={(['srs', 'srsPlus'] as const).map((kicks) => [kicks, KICKS[kicks]])}
    bind:value={() => rules.kicks, (kicks) => onchange({ ...rules, kicks })}
  />
{/if}
<Switch
  label={t('halfTurns')}
  bind:checked={() => rules.halfTurns, (halfTurns) => onchange({ ...rules, halfTurns })}
/>
<More name="delays" about={t('rules.more')}>
  <Slider
    label={t('rules.garbage')}
    unit="%"
    {...GARBAGE_PERCENTS}
    step={25}
    bind:value={
      () => rules.garbagePercent, (garbagePercent) => onchange({ ...rules, garbagePercent })
    }
  />
  <Slider
    label={t('rules.gravity')}
    unit={t('rules.level')}
    min={1}
    max={MAX_GRAVITY}
    bind:value={() => rules.gravity, (gravity) => onchange({ ...rules, gravity })}
  />
  {#each ['entryDelay', 'clearDelay'] as const as delay (delay)}
    <Slider
      label={t(delay)}
      unit={t('frames')}
      min={0}
      max={MAX_DELAY}
      bind:value={() => rules[delay], (frames) => onchange({ ...rules, [delay]: frames })}
    />
  {/each}
  <Presets {rules} {onchange} />
</More>
