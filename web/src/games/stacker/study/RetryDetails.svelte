<script lang="ts">
  import type { Situation } from '$generated/types/stacker/Situation';
  import { t } from './text';

  const { situation }: { situation: Situation } = $props();
</script>

{#if situation.garbage > 0}<p>{t('garbageComing', { count: situation.garbage })}</p>{/if}
