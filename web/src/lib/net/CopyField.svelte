<!-- A read-only text field with a copy button. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from './text';

  const { label, text }: { label: string; text: string } = $props();

  let input: HTMLInputElement | undefined = $state();
  let copied: string | undefined = $state();

  async function copy() {
    input?.select();
    try {
      await navigator.clipboard.writeText(text);
      copied = text;
    } catch {
      // A page on plain HTTP has no Clipboard API.
      if (document.execCommand('copy')) copied = text;
    }
  }
</script>

<div class="row">
  <input class="field" readonly aria-label={label} value={text} bind:this={input} />
  <button class="button" type="button" onclick={copy} aria-live="polite">
    <Icon name={copied === text ? 'check' : 'copy'} />{t(copied === text ? 'copied' : 'copy')}
    <span class="unseen">{label}</span>
  </button>
</div>

<style>
  input {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
</style>
