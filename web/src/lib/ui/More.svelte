<!-- Hides what few people need, until it is opened. -->
<script lang="ts" module>
  import { SvelteSet } from 'svelte/reactivity';

  const opened = new SvelteSet<string>();
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import Icon from './Icon.svelte';

  interface Props {
    /** One with this name stays open when the player comes back to its page. */
    name: string;
    /** Says what is inside. */
    about?: string;
    children: Snippet;
  }

  const { name, about, children }: Props = $props();
</script>

<details
  bind:open={
    () => opened.has(name), (isOpen) => void (isOpen ? opened.add(name) : opened.delete(name))
  }
>
  <summary>
    <Icon name="down" /><strong>{t('moreOptions')}</strong>
    {#if about}<span class="soft small">{about}</span>{/if}
  </summary>
  {#if opened.has(name)}<div class="column">{@render children()}</div>{/if}
</details>

<style>
  details {
    grid-column: 1 / -1;
  }

  summary {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--touch-target);
    padding: 0 var(--space-2);
    border-radius: var(--radius-m);
    list-style: none;
  }

  strong {
    flex: none;
  }

  summary:hover strong {
    color: var(--accent-text);
  }

  summary :global(svg) {
    color: var(--accent-text);
    transition: rotate 150ms;
  }

  details:not([open]) > summary :global(svg) {
    rotate: -90deg;
  }

  div {
    padding-top: var(--space-2);
  }
</style>
