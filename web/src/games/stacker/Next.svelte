<script lang="ts">
  import type { View } from '$generated/types/stacker/View';
  import { t } from '../../lib/i18n';
  import PieceBox from './PieceBox.svelte';

  const { view }: { view: View } = $props();
</script>

<PieceBox label={t('next')} letters={view.next.join('')} slots={5} />
