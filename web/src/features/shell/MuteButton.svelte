<script lang="ts">
  import { t } from '../../lib/i18n';
  import { settings } from '../../lib/storage/settings';
  import IconButton from '../../lib/ui/IconButton.svelte';
</script>

<IconButton
  icon={settings.muted ? 'muted' : 'sound'}
  label={t('mute')}
  aria-pressed={settings.muted}
  onclick={() => (settings.muted = !settings.muted)}
/>
