<script lang="ts">
  import FileButton from '../../lib/ui/FileButton.svelte';
  import { openFile } from './openedFile.svelte';
  import { t } from './text';
</script>

<FileButton label={t('openFile')} accept=".txt,.json" onchoose={openFile} />
