<script lang="ts">
  import NotationFields from '../../features/records/NotationFields.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { call } from './study/calls';
  import { t } from './text';

  const { record, onclose }: { record: string; onclose: () => void } = $props();
</script>

<Dialog title={t('copyFumen')} oncancel={onclose}>
  <NotationFields name={t('fumen')} write={(whole) => call('fumenOfRecord', record, whole)} />
</Dialog>
