<script lang="ts">
  import BindingsEditor from '../../lib/input/BindingsEditor.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { largeMarks } from './draw/sprites';
  import { options, usualBindings } from './saved';
  import { actionName, t } from './text';
</script>

<Switch label={t('guide')} bind:checked={options.guide} />
<Switch label={t('largeMarks')} bind:checked={largeMarks.isOn} />
<BindingsEditor bind:bindings={options.bindings} nameOf={actionName} usual={usualBindings} />
