<!-- Says why the server closed the connection. -->
<script lang="ts">
  import type { CloseReason } from '$generated/types/CloseReason';
  import { t as shared } from '../../lib/i18n';
  import { me } from '../../lib/net/me.svelte';
  import { reloadNewest } from '../../lib/net/offline/versions';
  import Notice from '../../lib/ui/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { t } from './text';

  const { reason }: { reason: CloseReason } = $props();

  const EXPLAINED = [
    'replaced',
    'stale',
    'full',
    'notLoggedIn',
    'closedByAdmin',
    'locked',
    'removed',
  ] as const;
  const kind = $derived(
    me.banned ? 'banned' : (EXPLAINED.find((known) => known === reason) ?? 'other'),
  );
</script>

<Page>
  <Notice title={t(`closed.${kind}`)} advice={t(`closed.${kind}.advice`)}>
    {#if kind === 'notLoggedIn'}<a class="button primary" href="account">{t('logIn')}</a>{/if}
    {#if kind === 'banned' || kind === 'closedByAdmin'}<a class="button primary" href="./">
        {shared('goHome')}
      </a>{:else}
      <button
        class={['button', { primary: kind !== 'notLoggedIn' }]}
        onclick={kind === 'stale' ? reloadNewest : () => location.reload()}
      >
        {shared('reload')}
      </button>{/if}
  </Notice>
</Page>
