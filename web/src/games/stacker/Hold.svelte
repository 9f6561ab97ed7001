<script lang="ts">
  import type { View } from '$generated/types/stacker/View';
  import PieceBox from './PieceBox.svelte';
  import { t } from './text';

  const { view }: { view: View } = $props();
</script>

<PieceBox label={t('hold')} letters={view.hold ?? ''} slots={1} isSpent={!view.canHold} />
