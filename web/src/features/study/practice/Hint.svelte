<!-- Marks the engine's move on the first board, for as long as it is mounted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { FrameView } from '../../play/boardSource.svelte';
  import type { LocalSession } from '../../play/session.svelte';
  import { loadBoard } from '../adapter';
  import HintMarks from './HintMarks.svelte';

  const props: { session: LocalSession<FrameView, unknown, unknown> } = $props();
  const { session } = untrack(() => props);
</script>

{#await loadBoard(session.setup.game) then board}
  {#if board}<HintMarks {session} {board} />{/if}
{/await}
