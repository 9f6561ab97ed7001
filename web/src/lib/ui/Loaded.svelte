<!-- Shows a lazy component, a loading notice until it arrives, or the error. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import type { Lazy } from './lazy';
  import LoadFailed from './LoadFailed.svelte';
  import Notice from './Notice.svelte';
  import { hasSimd } from './simd';

  interface Props {
    component: Lazy;
    /** Wraps a loading or error notice, but not the component. */
    frame?: Snippet<[Snippet]>;
  }
  const { component, frame }: Props = $props();
</script>

{#snippet unsupported()}<Notice title={t('noSimd')} advice={t('noSimdAdvice')} />{/snippet}
{#snippet loading()}<Notice title={t('loading')} isBusy />{/snippet}
{#snippet failed()}<LoadFailed />{/snippet}
{#snippet framed(notice: Snippet)}
  {#if frame}{@render frame(notice)}{:else}{@render notice()}{/if}
{/snippet}

{#if hasSimd()}
  {#await component()}
    {@render framed(loading)}
  {:then { default: Component }}
    <Component />
  {:catch}
    {@render framed(failed)}
  {/await}
{:else}
  {@render framed(unsupported)}
{/if}
