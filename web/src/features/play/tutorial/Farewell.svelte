<!-- Ends a tutorial. A player who has no toy yet chooses one first. -->
<script lang="ts">
  import { t as shared } from '../../../lib/i18n';
  import { me } from '../../../lib/net/me.svelte';
  import { settings } from '../../../lib/storage/settings';
  import Avatar from '../../../lib/ui/Avatar.svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import ProfileDialog from '../../shell/profile/ProfileDialog.svelte';
  import { t } from './text';

  interface Props {
    isSkipped: boolean;
    farewell: string;
    onplay: () => void;
    onmenu: () => void;
  }

  const { isSkipped, farewell, onplay, onmenu }: Props = $props();

  const isNew = settings.avatar === null;
  let isChoosing = $state(isNew);
</script>

{#if isChoosing}
  <ProfileDialog
    followsPlay={!isSkipped}
    onclose={() => (isSkipped ? onmenu() : (isChoosing = false))}
  />
{:else}
  <Dialog title={t('ready')} isClosable={false} ignoresStrayInput={!isNew} oncancel={onmenu}>
    <div><Avatar level={null} avatar={me.avatar} mood="happy" /></div>
    <p>{farewell}</p>
    <button class="button primary" onclick={onplay}><Icon name="play" />{shared('play')}</button>
    <button class="button" onclick={onmenu}>{shared('quit')}</button>
  </Dialog>
{/if}

<style>
  div {
    width: min(7rem, 18dvh);
    margin-inline: auto;
  }

  p {
    text-align: center;
  }
</style>
