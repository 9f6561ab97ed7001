<!-- Edits an online table's house rules, and the length of its series and of its turns. -->
<script lang="ts">
  import type { Rules } from '$generated/types/sevens/Rules';
  import type { TableChoices } from '../../features/events/tableUi';
  import Choice from '../../lib/ui/Choice.svelte';
  import Stepper from '../../lib/ui/Stepper.svelte';
  import RulesEditor from './RulesEditor.svelte';
  import { MAX_GAMES } from './saved';
  import { t } from './text';

  interface Props {
    choices: TableChoices;
    /** How many people are already at the table. */
    people?: number;
    onchange: (change: Partial<TableChoices>) => void;
  }
  const { choices, people, onchange }: Props = $props();

  const TURN_SECONDS = [10, 20, 30, 60, 120];

  const { table } = $derived(choices);
</script>

<RulesEditor rules={choices.rules as Rules} {people} onchange={(rules) => onchange({ rules })} />
<Stepper
  label={t('games')}
  max={MAX_GAMES}
  bind:value={() => table.games, (games) => onchange({ table: { ...table, games } })}
/>
<Choice
  label={t('turnTime')}
  options={TURN_SECONDS.map((seconds) => [seconds, String(seconds)])}
  bind:value={
    () => table.turnSeconds, (turnSeconds) => onchange({ table: { ...table, turnSeconds } })
  }
/>
