<!-- Marks the engine's move on the first board, for as long as it is mounted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { FrameView } from '../play/boardSource.svelte';
  import type { LocalSession } from '../play/session.svelte';
  import { loadAdapter } from './adapter';
  import HintMarks from './HintMarks.svelte';

  const props: { session: LocalSession<FrameView, unknown, unknown> } = $props();
  const { session } = untrack(() => props);

  async function loadBoard() {
    const screens = (await loadAdapter(session.setup.game))?.screens;
    return screens && 'board' in screens ? (await screens.board()).default : undefined;
  }
</script>

{#await loadBoard() then board}
  {#if board}<HintMarks {session} {board} />{/if}
{/await}
