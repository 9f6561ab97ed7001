<!-- A button or a link that asks first, whenever it would destroy something. -->
<script lang="ts">
  import { navigate } from '../router/router.svelte';
  import Confirm from './Confirm.svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    label: string;
    icon?: IconName;
    /** Describes what would be lost. Without a warning, no confirmation is asked. */
    warning: string | undefined;
    href?: string;
    onclick?: () => void;
  }
  const { label, icon, warning, href, onclick }: Props = $props();

  let isAsking = $state(false);

  function act() {
    onclick?.();
    if (href) navigate(href);
  }
</script>

{#if href && !warning}
  <a class="button" {href} {onclick}>{label}</a>
{:else}
  <button class="button" onclick={() => (warning ? (isAsking = true) : act())}>
    {#if icon}<Icon name={icon} />{/if}{label}
  </button>
{/if}

{#if isAsking && warning}
  <Confirm action={label} {warning} onconfirm={act} onclose={() => (isAsking = false)} />
{/if}
