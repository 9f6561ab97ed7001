<!-- The player's toy and name. -->
<script lang="ts">
  import { me } from '../../../lib/net/me.svelte';
  import { settings } from '../../../lib/storage/settings';
  import GuestNameField from './GuestNameField.svelte';
  import WithToy from './WithToy.svelte';

  /** `onchange` is called once the settings have the new toy or name. */
  const { onchange }: { onchange?: () => void } = $props();

  function choose(avatar: number) {
    settings.avatar = avatar;
    onchange?.();
  }
</script>

<WithToy bind:avatar={() => me.avatar, choose}>
  {#if me.registered}<bdi>{me.registered.name}</bdi>{/if}
  <GuestNameField {onchange} />
</WithToy>
