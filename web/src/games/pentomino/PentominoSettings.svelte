<script lang="ts">
  import Switch from '../../lib/ui/Switch.svelte';
  import { options } from './saved';
  import { t } from './text';
</script>

<Switch label={t('letters')} bind:checked={options.letters} />
