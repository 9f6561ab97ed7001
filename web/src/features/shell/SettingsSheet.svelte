<!-- Opens the settings, whose code is fetched on first use. -->
<script lang="ts">
  import LazyDialog from '../../lib/ui/LazyDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const load = () => import('./SettingsDialog.svelte');
</script>

<LazyDialog {load} {onclose} />
