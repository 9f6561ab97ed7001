<!-- Shows a bot's new token, which the server never shows again, and the command that uses it. -->
<script lang="ts">
  import type { BotToken } from '$generated/types/BotToken';
  import { t as shared } from '../../../lib/i18n';
  import CopyField from '../../../lib/net/CopyField.svelte';
  import Choice from '../../../lib/ui/Choice.svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import Switch from '../../../lib/ui/Switch.svelte';
  import ConnectCommand from '../../online/bots/ConnectCommand.svelte';
  import { versusGames } from '../../online/challenges/online';
  import { t } from './text';

  const { name, token, onclose }: BotToken & { onclose: () => void } = $props();

  let game = $state(versusGames()[0]?.id ?? '');
  let isOnLadder = $state(false);
</script>

<Dialog
  title={t('tokenOf', { name })}
  isClosable={false}
  ignoresStrayInput
  oncancel={() => undefined}
>
  <!-- An extra Enter lands here, and so does not dismiss the token. -->
  <div class="column" data-read-first>
    <p>{t('keepToken')}</p>
    <CopyField label={t('token')} text={token} />
    <h3>{t('connect')}</h3>
    <Choice
      label={shared('game')}
      options={versusGames().map(({ id, title }) => [id, title()])}
      bind:value={game}
      isStacked
      isUnlabelled
    />
    <Switch label={t('ladder')} bind:checked={isOnLadder} />
    <ConnectCommand {game} {token} place={isOnLadder ? '--ladder' : undefined} />
  </div>
  <button class="button primary" onclick={(event) => event.detail > 1 || onclose()}>
    {t('kept')}
  </button>
</Dialog>

<style>
  div {
    gap: var(--space-3);
  }
</style>
