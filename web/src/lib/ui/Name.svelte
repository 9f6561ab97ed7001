<!-- A name as `playerName` returns it. A bot's has its tag drawn. -->
<script lang="ts">
  import { BOT_TAG, isBotName } from './botName';
  import BotTag from './BotTag.svelte';

  const { text = '' }: { text: string | undefined } = $props();
</script>

{#if isBotName(text)}<BotTag />{text.slice(BOT_TAG.length)}{:else}{text}{/if}
