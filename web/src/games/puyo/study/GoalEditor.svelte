<script lang="ts">
  import type { Aim } from '$generated/types/puyo/Aim';
  import type { Goal } from '$generated/types/puyo/Goal';
  import type { Target } from '$generated/types/puyo/Target';
  import Switch from '../../../lib/ui/Switch.svelte';
  import { t, targetName } from './text';

  const { goal, onchange }: { goal: Goal | null; onchange: (goal: Goal | null) => void } = $props();

  const AIMS: Aim[] = [
    'chain',
    'clear',
    'chainAndClear',
    'coloursAtOnce',
    'puyosAtOnce',
    'placesAtOnce',
    'group',
    'coloursInAll',
    'puyosInAll',
  ];
  const UNTARGETED: Aim[] = ['chain', 'coloursAtOnce', 'coloursInAll'];
  const TARGETS: Target[] = ['all', 'coloured', 'garbage', 'R', 'G', 'B', 'Y', 'P'];
  const USUAL: Goal = { aim: 'chain', target: 'all', number: 4, orMore: true };
  const MAX_NUMBER = 63;

  const change = (changes: Partial<Goal>) => onchange({ ...(goal ?? USUAL), ...changes });
</script>

<div class="goal">
  <select
    class="field"
    aria-label={t('goal')}
    bind:value={() => goal?.aim ?? null, (aim) => (aim ? change({ aim }) : onchange(null))}
  >
    <option value={null}>{t('aim.none')}</option>
    {#each AIMS as aim (aim)}<option value={aim}>{t(`aim.${aim}`)}</option>{/each}
  </select>
  {#if goal && !UNTARGETED.includes(goal.aim)}
    <select
      class="field"
      aria-label={t('colour')}
      bind:value={() => goal.target, (target) => change({ target })}
    >
      {#each TARGETS as target (target)}<option value={target}>{targetName(target)}</option>{/each}
    </select>
  {/if}
  {#if goal && goal.aim !== 'clear'}
    <select
      class="field"
      aria-label={t('number')}
      bind:value={() => goal.number, (number) => change({ number })}
    >
      {#each { length: MAX_NUMBER + 1 }, number}<option value={number}>{number}</option>{/each}
    </select>
    <Switch label={t('orMore')} bind:checked={() => goal.orMore, (orMore) => change({ orMore })} />
  {/if}
</div>

<style>
  .goal {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }
</style>
