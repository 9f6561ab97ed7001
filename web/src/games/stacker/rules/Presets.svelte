<!-- Saves the rules under a name, and brings saved ones back. -->
<script lang="ts">
  import type { Rules } from '$generated/types/stacker/Rules';
  import IconButton from '../../../lib/ui/IconButton.svelte';
  import { describeRules } from '../RulesEditor.svelte';
  import { presets } from '../saved';
  import { t } from './text';

  const { rules, onchange }: { rules: Required<Rules>; onchange: (rules: Rules) => void } =
    $props();

  const MAX_NAME_LENGTH = 30;

  let typed = $state('');
  const name = $derived(typed.trim());

  function remove(name: string) {
    presets.all = presets.all.filter((one) => one.name !== name);
  }

  function save() {
    if (!name) return;
    remove(name);
    presets.all.push({ name, rules: { ...rules } });
    typed = '';
  }

  /** The editor may stand in another form, which Enter must not send. */
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    save();
  }
</script>

{#each presets.all as preset (preset.name)}
  <div class="row">
    <button type="button" class="button" onclick={() => onchange({ ...preset.rules })}>
      <bdi>{preset.name}</bdi>
    </button>
    <span class="soft small">{describeRules(preset.rules)}</span>
    <IconButton
      type="button"
      icon="close"
      label={t('rules.remove', { name: preset.name })}
      onclick={() => remove(preset.name)}
    />
  </div>
{/each}
<div class="row">
  <input
    class="field"
    aria-label={t('rules.name')}
    placeholder={t('rules.name')}
    maxlength={MAX_NAME_LENGTH}
    bind:value={typed}
    {onkeydown}
  />
  <button type="button" class="button" disabled={!name} onclick={save}>
    {t(presets.all.some((one) => one.name === name) ? 'rules.replace' : 'rules.save')}
  </button>
</div>

<style>
  span,
  input {
    flex: 1;
    min-width: 0;
  }
</style>
