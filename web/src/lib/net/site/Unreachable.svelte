<!-- Warns that a link or a QR code is of no use to other devices, if that is so. -->
<script lang="ts">
  import { isUnreachable } from '../shareUrl';
  import { t } from './text';
</script>

{#if isUnreachable()}
  <p class="warning small">{t('unreachable')} <code>--listen 0.0.0.0:8080</code></p>
{/if}

<style>
  code {
    font: inherit;
    font-weight: 700;
    white-space: nowrap;
  }
</style>
