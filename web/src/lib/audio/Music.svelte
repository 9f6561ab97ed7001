<!-- Asks for music for as long as it is mounted. It draws nothing. -->
<script lang="ts">
  import { addCue, loadPlayerLater, type Cue } from './cues.svelte';

  const cue: Cue = $props();

  $effect(() => addCue(cue));
  $effect(() => cue.theme && loadPlayerLater(cue));
</script>
