<script lang="ts">
  import type { Rules } from '$generated/types/puyo/Rules';
  import Choice from '../../lib/ui/Choice.svelte';
  import { t } from './text';

  const { rules, onchange }: { rules: Rules; onchange: (rules: Rules) => void } = $props();
</script>

<Choice
  label={t('ruleSet')}
  options={[
    ['tsu', t('tsu')],
    ['classic', t('classic')],
  ]}
  bind:value={() => rules.set, (set) => onchange({ ...rules, set })}
/>
<p class="soft small">{t(`${rules.set}.about`)}</p>
<Choice
  label={t('colours')}
  options={[3, 4, 5].map((count) => [count, String(count)])}
  bind:value={() => rules.colours, (colours) => onchange({ ...rules, colours })}
/>
