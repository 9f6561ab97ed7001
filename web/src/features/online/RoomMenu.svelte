<!-- The menu during online play. It does not pause the match. -->
<script lang="ts">
  import type { Emote } from '$generated/types/Emote';
  import type { Snippet } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import MuteButton from '../shell/MuteButton.svelte';
  import SettingsSheet from '../shell/SettingsSheet.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Emotes from './Emotes.svelte';
  import HostTools from './HostTools.svelte';
  import RoomPeople from './people/RoomPeople.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { t } from './text';

  interface Props {
    connection: RoomConnection;
    /** Short facts about the match, such as its rules. */
    facts: (string | false)[];
    /** The label of a player's leave button while the match runs. */
    leaveLabel: string;
    onclose: () => void;
    onleave: () => void;
    children?: Snippet;
  }
  const { connection, facts, leaveLabel, onclose, onleave, children }: Props = $props();

  let showsSettings = $state(false);
  const { room, seat } = $derived(connection);

  function say(emote: Emote) {
    connection.emote(emote);
    onclose();
  }
</script>

{#if showsSettings}
  <SettingsSheet {onclose} />
{:else}
  <Dialog title={t('menu')} oncancel={onclose}>
    <p class="soft small">
      {[room.isRated && t('rated'), ...facts, shared('watchers', { count: room.watchers })]
        .filter(Boolean)
        .join(' · ')}
      <br />{t('noPause')}
    </p>
    <button class="button primary" onclick={onclose}>{t('backToGame')}</button>
    {#if seat !== null}<Emotes onsay={say} showsKeys />{/if}
    <div class="buttons">
      <button class="button" onclick={() => (showsSettings = true)}>{shared('settings')}</button>
      {@render children?.()}
      <MuteButton />
    </div>
    {#if connection.isHost}<HostTools {connection} />{/if}
    <RoomPeople {connection} isLabelled />
    <button class="button" onclick={() => onleave()}>
      {seat !== null && room.phase !== 'over' ? leaveLabel : t('leave')}
    </button>
  </Dialog>
{/if}
