<!-- The two boards of a real-time room, for a spectator. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import { RealtimeSession } from '../../online/realtimeSession.svelte';
  import MatchView from '../../play/MatchView.svelte';
  import type { SpectatorProps } from '../tableUi';

  const props: SpectatorProps = $props();

  const session = new RealtimeSession(untrack(() => props.room));
  onDestroy(() => session.dispose());

  const { goal } = $derived(session.connection.room);

  $effect(() => {
    if (session.connection.hasLostMatch) props.onlost();
  });
</script>

<MatchView
  ui={session.ui}
  boards={session}
  caption={goal > 1 ? shared('firstTo', { wins: goal }) : ''}
  {goal}
>
  {#snippet buttons()}{/snippet}
</MatchView>
