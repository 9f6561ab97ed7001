<!-- Links from a review back to the replay, at the move on show. -->
<script lang="ts">
  import { t } from '../../../lib/i18n';
  import { route } from '../../../lib/router/router.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';

  /** `seat` is the field to make large in a party. */
  const { frame = 0, seat }: { frame?: number; seat?: number } = $props();
</script>

<a
  class="button round"
  href="{route.path}?t={frame}{seat === undefined ? '' : `&seat=${seat}`}"
  aria-label={t('replay')}
  title={t('replay')}
>
  <Icon name="close" />
</a>
