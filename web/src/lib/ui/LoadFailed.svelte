<script lang="ts">
  import { t } from '../i18n';
  import Notice from './Notice.svelte';
</script>

<Notice title={t('loadFailed')} advice={t('loadFailedAdvice')}>
  <button class="button primary" onclick={() => location.reload()}>{t('reload')}</button>
</Notice>
