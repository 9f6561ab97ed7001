<!-- Edits the house rules. It offers no contradictory combination. -->
<script lang="ts">
  import type { Rules } from '$generated/types/sevens/Rules';
  import Choice from '../../lib/ui/Choice.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { jokerRule, t } from './text';

  interface Props {
    rules: Rules;
    /** How many people are already at the table. */
    people?: number;
    onchange: (rules: Rules) => void;
  }
  const { rules, people = 1, onchange }: Props = $props();

  const change = (part: Partial<Rules>) => onchange({ ...rules, ...part });
  const numbers = (all: number[]) => all.map((one): [number, string] => [one, String(one)]);

  function setJoker(rule: ReturnType<typeof jokerRule>) {
    const joker = rule !== 'none';
    change({ joker, jokerLeaves: rule === 'leaves', jokerFouls: joker && rules.jokerFouls });
  }
</script>

<Choice
  label={t('seats')}
  options={numbers([3, 4, 5, 6].filter((seats) => seats >= people))}
  bind:value={() => rules.seats, (seats) => change({ seats })}
/>
<Choice
  label={t('passes')}
  options={numbers([0, 1, 2, 3, 4, 5])}
  bind:value={() => rules.passes, (passes) => change({ passes })}
/>
<Choice
  label={t('joker')}
  options={(['none', 'handed', 'leaves'] as const).map((rule) => [rule, t(`joker.${rule}`)])}
  bind:value={() => jokerRule(rules), setJoker}
/>
{#if rules.joker}
  <Switch
    label={t('fouls')}
    bind:checked={() => rules.jokerFouls, (jokerFouls) => change({ jokerFouls })}
  />
{/if}
<Choice
  label={t('link')}
  options={(['none', 'open', 'tunnel'] as const).map((link) => [link, t(`link.${link}`)])}
  bind:value={() => rules.link, (link) => change({ link })}
/>
<p class="soft small">{t(`link.${rules.link}.about`)}</p>
