<script lang="ts">
  import { t } from '../i18n';
  import { settings } from '../storage/settings';
  import IconButton from '../ui/IconButton.svelte';
</script>

<IconButton
  icon={settings.muted ? 'muted' : 'sound'}
  label={t('mute')}
  aria-pressed={settings.muted}
  onclick={() => (settings.muted = !settings.muted)}
/>
