<script lang="ts">
  import BindingsEditor from '../../lib/input/BindingsEditor.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import HandlingEditor from './HandlingEditor.svelte';
  import { options, usualBindings } from './saved';
  import { actionName, t } from './text';
</script>

<Switch label={t('ghost')} bind:checked={options.ghost} />
<Switch label={t('marks')} bind:checked={options.marks} />
<Switch label={t('controls.finesse')} bind:checked={options.showsFinesse} />
<HandlingEditor />
<p class="soft small">{t('handlingAdvice')}</p>
<BindingsEditor bind:bindings={options.bindings} nameOf={actionName} usual={usualBindings} />
