<!-- Why the player is out of their match. It outlives the room's page, and needs nothing fetched. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import type { News } from './absence';
  import { t } from './text';

  const { news, onclose }: { news: News; onclose: () => void } = $props();
</script>

<Dialog title={news.title} oncancel={onclose} isWary>
  <div class="stack">
    <p>{news.advice}</p>
    <button class="button primary" onclick={onclose}>{t('understood')}</button>
    {#if news.record}
      <a class="button" href="r/{news.record}" onclick={() => setTimeout(onclose)}>
        {shared('replay')}
      </a>
    {/if}
  </div>
</Dialog>
