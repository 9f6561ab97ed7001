<!-- Says how a bot joins a room or an event. -->
<script lang="ts">
  import ConnectCommand from './ConnectCommand.svelte';
  import { t } from './text';

  const { game, to, code }: { game: string; to: 'room' | 'event'; code: string } = $props();

  let open = $state(false);
</script>

<details bind:open>
  <summary>{t('bring')}</summary>
  {#if open}
    <p class="soft small">{t('bring.advice')}</p>
    <ConnectCommand {game} place="--{to} {code}" />
  {/if}
</details>

<style>
  p {
    margin-bottom: var(--space-2);
  }
</style>
