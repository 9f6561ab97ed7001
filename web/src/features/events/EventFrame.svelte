<!-- Loads the event that the address names, and keeps it up to date and the screen awake. -->
<script lang="ts">
  import type { EventView } from '$generated/types/EventView';
  import type { Snippet } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import { api, codeOf } from '../../lib/net/api';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { me } from '../../lib/net/me.svelte';
  import { loadOnlineModule } from '../../lib/net/module';
  import { route } from '../../lib/router/router.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import { t as online } from '../online/text';
  import Toast from '../play/Toast.svelte';
  import Page from '../shell/Page.svelte';
  import { LiveEvent } from './event.svelte';
  import { follow, stopFollowing } from './follow.svelte';
  import { t } from './text';

  interface Props {
    /** Whether a player is called back here from the page that they go to next. */
    callsBack?: boolean;
    children: Snippet<[LiveEvent]>;
  }
  const { callsBack = false, children: content }: Props = $props();

  const RETRY_MS = 1500;
  const code = encodeURIComponent(route.name);
  let event: LiveEvent | undefined = $state.raw();
  let isWaiting = $state(false);
  let hasLeft = false;

  /** Players are sent here when the server restarts, so this waits for it. */
  async function load(): Promise<LiveEvent> {
    for (;;) {
      try {
        const [view] = await Promise.all([
          api<EventView>(`GET events/${code}`),
          loadOnlineModule(),
        ]);
        isWaiting = false;
        if (!hasLeft) return (event = new LiveEvent(view));
      } catch (error) {
        if (!['offline', 'unavailable', 'busy'].includes(codeOf(error))) throw error;
        isWaiting = true;
      }
      if (hasLeft) throw new Error('the page has closed');
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }

  stopFollowing();
  $effect(() => () => {
    hasLeft = true;
    // Another event's page may be opening, which would find nothing to stop yet.
    const [left, isFollowed] = [event, callsBack];
    if (left)
      queueMicrotask(() =>
        isFollowed && !/^(e|screen)\//.test(route.path) ? follow(left) : left.dispose(),
      );
  });

  // The player may have joined, logged in or logged out in another tab.
  $effect(() => {
    void me.user?.id;
    void event?.refreshRole();
  });

  const isLive = $derived(event !== undefined && event.head.status !== 'finished');
  $effect(() => {
    if (!isLive) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // Only a secure page has wake locks, and each ends when its page is hidden.
    const keepAwake = () => (lock = navigator.wakeLock?.request().catch(() => undefined));
    void keepAwake();
    addEventListener('visibilitychange', keepAwake);
    return () => {
      removeEventListener('visibilitychange', keepAwake);
      void lock?.then((held) => held?.release());
    };
  });
</script>

<Fetched {load} missing={[t('missing'), t('missing.advice')]}>
  {#snippet frame(notice)}<Page>{@render notice()}</Page>{/snippet}
  {#snippet children(live)}
    {#if live.isDeleted}
      <Page>
        <Notice title={t('missing')} advice={t('missing.advice')}>
          <a class="button primary" href="./">{shared('goHome')}</a>
        </Notice>
      </Page>
    {:else}
      {@render content(live)}
    {/if}
  {/snippet}
</Fetched>
{#if isWaiting || (event?.isCutOff && !event.isDeleted)}<Toast>{online('reconnecting')}</Toast>{/if}
