<!-- A setting that takes effect as it is switched, and goes back if the server refuses. -->
<script lang="ts">
  import { explain } from '../../lib/net/text';
  import Switch from '../../lib/ui/Switch.svelte';
  import { changeSettings } from './settings';
  import { t } from './text';

  const { setting, isOn }: { setting: 'isInviteOnly' | 'hasGeneratedNames'; isOn: boolean } =
    $props();

  let wanted: boolean | undefined = $state();
  let failure: unknown = $state.raw();

  async function change(checked: boolean) {
    [wanted, failure] = [checked, undefined];
    await changeSettings({ [setting]: checked }).catch((error) => (failure = error));
    wanted = undefined;
  }
</script>

<div>
  <strong><Switch label={t(setting)} bind:checked={() => wanted ?? isOn, change} /></strong>
  <p class="soft small">{t(`${setting}.advice`)}</p>
  {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    padding-top: var(--space-3);
    border-top: 2px dashed var(--line);
  }
</style>
