<!-- Asks for a name and a toy. Someone who types no name goes by their toy's. -->
<script lang="ts">
  import { me } from '../../../lib/net/me.svelte';
  import { settings } from '../../../lib/storage/settings';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import { toys } from '../../../lib/ui/toys';
  import GuestNameField from './GuestNameField.svelte';
  import { t } from './text';
  import ToyPicker from './ToyPicker.svelte';

  const { onclose, followsPlay = false }: { onclose: () => void; followsPlay?: boolean } = $props();
  const nameOf = (avatar: number) => t(toys[avatar]?.name ?? 'rabbit');

  function choose(avatar: number) {
    if (settings.name === nameOf(me.avatar)) settings.name = nameOf(avatar);
    settings.avatar = avatar;
  }

  function finish(event?: SubmitEvent) {
    event?.preventDefault();
    settings.avatar = me.avatar;
    if (!me.registered && !settings.name.trim()) settings.name = nameOf(me.avatar);
    onclose();
  }
</script>

<Dialog title={t('whoIsPlaying')} oncancel={() => finish()} ignoresStrayInput={followsPlay}>
  <!-- With the focus in the field, a phone's keyboard would cover the toys. -->
  <div tabindex="-1" data-read-first><ToyPicker bind:avatar={() => me.avatar, choose} /></div>
  <form class="column" onsubmit={finish}>
    <GuestNameField placeholder={nameOf(me.avatar)} />
    <button class="button primary">{t('done')}</button>
  </form>
</Dialog>

<style>
  div {
    outline: none;
  }
</style>
