<script lang="ts" module>
  import type { Rules } from '$generated/types/stacker/Rules';
  import { t } from './text';

  const KICKS = { srs: 'SRS', srsPlus: 'SRS+' };

  export function describeRules({ kicks, halfTurns, entryDelay, clearDelay }: Rules): string {
    const delays =
      entryDelay + clearDelay > 0 && t('delays', { entry: entryDelay, clear: clearDelay });
    return [KICKS[kicks], !halfTurns && t('noHalfTurns'), delays].filter(Boolean).join(' · ');
  }
</script>

<script lang="ts">
  import Choice from '../../lib/ui/Choice.svelte';
  import Slider from '../../lib/ui/Slider.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { MAX_DELAY } from './saved';

  const { rules, onchange }: { rules: Rules; onchange: (rules: Rules) => void } = $props();
</script>

<Choice
  label={t('kicks')}
  options={(['srs', 'srsPlus'] as const).map((kicks) => [kicks, KICKS[kicks]])}
  bind:value={() => rules.kicks, (kicks) => onchange({ ...rules, kicks })}
/>
<Switch
  label={t('halfTurns')}
  bind:checked={() => rules.halfTurns, (halfTurns) => onchange({ ...rules, halfTurns })}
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
