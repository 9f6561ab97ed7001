<script lang="ts">
  import { apiUrl } from '../../lib/net/api';
  import Icon from '../../lib/ui/Icon.svelte';
  import { t } from './text';
</script>

<section class="card panel">
  <h2>{t('backup')}</h2>
  <p class="soft small">{t('backup.advice')}</p>
  <!-- The browser saves it as it arrives, so a large one never sits in the page's memory. -->
  <a class="button" href={apiUrl('admin/backup').href} download>
    <Icon name="download" />{t('backup.download')}
  </a>
</section>
