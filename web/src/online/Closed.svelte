<!-- Why the server has ended a socket. -->
<script lang="ts">
  import type { CloseReason } from '$generated/types/CloseReason';
  import { t as shared } from '../i18n';
  import Notice from '../shell/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { t } from './text';

  const { reason }: { reason: CloseReason } = $props();

  const EXPLAINED = ['replaced', 'stale', 'full'] as const;
  const kind = $derived(
    reason === 'noSuchRoom' ? 'gone' : (EXPLAINED.find((known) => known === reason) ?? 'other'),
  );
</script>

<Page>
  <Notice title={t(`closed.${kind}`)} advice={t(`closed.${kind}.advice`)}>
    {#if kind === 'gone'}
      <a class="button primary" href="./">{shared('goHome')}</a>
    {:else}
      <button class="button primary" onclick={() => location.reload()}>{shared('reload')}</button>
    {/if}
  </Notice>
</Page>
