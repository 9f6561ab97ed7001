<!-- Opens a pasted link, and shares the drawing as the site's own link or as a picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CopyField from '../../../lib/net/CopyField.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { t } from '../text';

  interface Props {
    href: string;
    placeholder: string;
    /** Why the last text could not be opened. */
    failure?: string;
    onopen: (text: string) => void;
    ondownload: () => void;
    /** The game's own ways to share it. */
    children: Snippet;
  }
  const { href, placeholder, failure, onopen, ondownload, children }: Props = $props();

  let text = $state('');

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onopen(text);
    if (!failure) text = '';
  }

  /** The box would join a field's rows into one line. */
  function onpaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text').trim() ?? '';
    if (!pasted.includes('\n')) return;
    event.preventDefault();
    onopen(pasted);
  }
</script>

<section class="card panel">
  <h2>{t('exchange')}</h2>
  <form class="row" {onsubmit}>
    <input
      class="field"
      aria-label={placeholder}
      {placeholder}
      autocomplete="off"
      spellcheck="false"
      bind:value={text}
      {onpaste}
    />
    <button class="button" disabled={!text.trim()}><Icon name="folder" />{t('open')}</button>
  </form>
  {#if failure}
    <p class="warning" role="alert" {@attach (note) => note.scrollIntoView({ block: 'nearest' })}>
      {failure}
    </p>
  {/if}
  <strong>{t('ownLink')}</strong>
  <CopyField label={t('ownLink')} text={new URL(href, document.baseURI).href} />
  {@render children()}
  <button class="button" onclick={ondownload}><Icon name="download" />{t('picture')}</button>
</section>

<style>
  input {
    flex: 1;
  }

  form .button {
    flex: none;
  }
</style>
