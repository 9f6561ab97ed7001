<!-- Marks the engine's move on the first board, for as long as it is mounted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LocalSession } from '../play/session.svelte';
  import type { FrameView } from '../play/boardSource.svelte';
  import HintMarks from './HintMarks.svelte';
  import { loadSubject } from './adapter';

  const props: { session: LocalSession<FrameView, unknown, unknown> } = $props();
  const { session } = untrack(() => props);
</script>

{#await loadSubject(session.setup.game) then subject}<HintMarks {session} {subject} />{/await}
