<!-- The rules' editor, whose code is fetched when it is first shown. -->
<script lang="ts" module>
  import type { Rules } from '$generated/types/stacker/Rules';
  import { wholeRules } from './saved';
  import { t } from './text';

  export const KICKS = { srs: 'SRS', srsPlus: 'SRS+' };

  export function describeRules(rules: Rules): string {
    const { set, kicks, halfTurns, entryDelay, clearDelay, garbagePercent, gravity } =
      wholeRules(rules);
    const parts = [
      set === 'league' ? t('rules.league') : KICKS[kicks],
      !halfTurns && t('noHalfTurns'),
      garbagePercent !== 100 && `${t('rules.garbage')} ${garbagePercent}%`,
      gravity > 1 && `${t('rules.gravity')} ${gravity}`,
      entryDelay + clearDelay > 0 && t('delays', { entry: entryDelay, clear: clearDelay }),
    ];
    return parts.filter(Boolean).join(' · ');
  }
</script>

<script lang="ts">
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';

  const { rules, onchange }: { rules: Rules; onchange: (rules: Rules) => void } = $props();
</script>

{#await import('./rules/Fields.svelte') then { default: Fields }}
  <Fields rules={wholeRules(rules)} {onchange} />
{:catch}
  <LoadFailed />
{/await}
