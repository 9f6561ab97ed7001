<script lang="ts">
  import type { Snippet } from 'svelte';
  import Music from '../../lib/audio/Music.svelte';
  import { t } from '../../lib/i18n';
  import MuteButton from '../shell/MuteButton.svelte';
  import SettingsSheet from '../shell/SettingsSheet.svelte';
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';

  interface Props {
    menuHref: string;
    retryLabel: string;
    advice?: string;
    /** Set this if the player who did not pause may still be pressing buttons. */
    ignoresStrayInput?: boolean;
    /** These describe what a retry would lose, and what leaving would lose. */
    retryWarning?: string;
    quitWarning?: string;
    onresume: () => void;
    onretry: () => void;
    onhelp: () => void;
    children?: Snippet;
  }
  const {
    menuHref,
    retryLabel,
    advice,
    ignoresStrayInput,
    retryWarning,
    quitWarning,
    onresume,
    onretry,
    onhelp,
    children,
  }: Props = $props();

  let showsSettings = $state(false);
</script>

<Music isPaused />

<Dialog title={t('paused')} isClosable={false} {ignoresStrayInput} oncancel={onresume}>
  {#if advice}<p class="soft small">{advice}</p>{/if}
  <button class="button primary" onclick={onresume}><Icon name="play" />{t('resume')}</button>
  <div class="buttons">
    <ConfirmButton label={retryLabel} icon="retry" warning={retryWarning} onclick={onretry} />
    <button class="button" onclick={onhelp}><Icon name="help" />{t('howToPlay')}</button>
  </div>
  <div class="buttons">
    <button class="button" onclick={() => (showsSettings = true)}>
      <Icon name="settings" />{t('settings')}
    </button>
    <MuteButton />
  </div>
  {@render children?.()}
  <ConfirmButton label={t('quit')} warning={quitWarning} href={menuHref} />
</Dialog>

{#if showsSettings}<SettingsSheet onclose={() => (showsSettings = false)} />{/if}
