<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import NotationFields from '../../features/records/NotationFields.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { t } from './text';

  type Props = Pick<ComponentProps<typeof NotationFields>, 'write'> & { onclose: () => void };
  const { write, onclose }: Props = $props();
</script>

<Dialog title={t('copyFumen')} oncancel={onclose}>
  <NotationFields name={t('fumen')} {write} />
</Dialog>
