<!-- A guest's name, which they type unless the site gives it. A player who is logged in sees nothing. -->
<script lang="ts">
  import { t } from '../../../lib/i18n';
  import { me } from '../../../lib/net/me.svelte';
  import { settings } from '../../../lib/storage/settings';
  import LoadFailed from '../../../lib/ui/LoadFailed.svelte';
  import NameField from '../../../lib/ui/NameField.svelte';

  /** `onchange` is called once the settings have the new name. */
  const { onchange, placeholder }: { onchange?: () => void; placeholder?: string } = $props();

  function rename(name: string) {
    settings.name = name;
    onchange?.();
  }
</script>

{#if !me.registered}
  {#if me.isNameFixed || me.site.hasGeneratedNames}
    {#await import('../../../lib/net/site/GivenName.svelte') then { default: GivenName }}
      <GivenName
        label={t('name')}
        isFixed={me.isNameFixed}
        bind:value={() => settings.name, rename}
      />
    {:catch}
      <LoadFailed />
    {/await}
  {:else}
    <NameField label={t('name')} {placeholder} bind:value={() => settings.name, rename} />
  {/if}
{/if}
