<!-- Pauses a local match when its players are called away, and asks before they leave it. -->
<script lang="ts">
  import { t } from '../../lib/i18n';
  import type { Controls } from '../../lib/input/controls';
  import { guardLeaving, navigate } from '../../lib/router/router.svelte';
  import Confirm from '../../lib/ui/Confirm.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import type { FrameView } from './boardSource.svelte';
  import type { LocalSession } from './session.svelte';

  interface Props {
    session: Pick<LocalSession<FrameView, unknown, unknown>, 'setup' | 'phase' | 'pause'>;
    controls: Controls;
    caption: string;
    /** Describes what leaving would lose. */
    warning: string | undefined;
  }
  const { session, controls, caption, warning }: Props = $props();
  const { game, config } = $derived(session.setup);

  let isAskingToLeave = $state(false);
  $effect(() => {
    if (!warning) return;
    return guardLeaving(() => {
      session.pause();
      isAskingToLeave = true;
    });
  });
</script>

<svelte:window
  onblur={() => config.mode.kind !== 'watch' && session.pause()}
  ongamepaddisconnected={({ gamepad }) => controls.usedPads.has(gamepad.index) && session.pause()}
/>
<svelte:document onvisibilitychange={() => document.hidden && session.pause()} />

{#if session.phase === 'failed'}
  <Dialog title={caption} oncancel={() => navigate(game)} ignoresStrayInput><LoadFailed /></Dialog>
{/if}

{#if isAskingToLeave && warning}
  <Confirm
    action={t('quit')}
    {warning}
    onconfirm={() => navigate(game, { replace: true })}
    onclose={() => (isAskingToLeave = false)}
  />
{/if}
