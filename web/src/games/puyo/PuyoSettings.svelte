<script lang="ts">
  import BindingsEditor from '../../lib/input/BindingsEditor.svelte';
  import { settings } from '../../lib/storage/settings';
  import Switch from '../../lib/ui/Switch.svelte';
  import { options, usualBindings } from './saved';
  import { actionName, t } from './text';
</script>

<Switch label={t('guide')} bind:checked={options.guide} />
<Switch label={t('largeMarks')} bind:checked={settings.largeMarks} />
<BindingsEditor bind:bindings={options.bindings} nameOf={actionName} usual={usualBindings} />
