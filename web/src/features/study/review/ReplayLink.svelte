<!-- Links from a review back to the replay, at the move on show. -->
<script lang="ts">
  import { t } from '../../../lib/i18n';
  import { route } from '../../../lib/router/router.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';

  const { frame = 0 }: { frame?: number } = $props();
</script>

<a class="button round" href="{route.path}?t={frame}" aria-label={t('replay')} title={t('replay')}>
  <Icon name="close" />
</a>
