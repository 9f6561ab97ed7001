<script lang="ts">
  import Icon from '../../lib/ui/Icon.svelte';
  import { openFile } from './openedFile.svelte';
  import { t } from './text';
</script>

<label class="button">
  <Icon name="folder" />{t('openFile')}
  <input
    class="cover"
    type="file"
    accept=".txt,.json"
    onchange={(event) => openFile(event.currentTarget.files?.[0])}
  />
</label>

<style>
  label {
    position: relative;
  }
</style>
