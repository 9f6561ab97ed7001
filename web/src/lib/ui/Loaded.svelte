<!-- Shows a component once its code has arrived, or else says why not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Lazy } from '../../app/games';
  import { t } from '../i18n';
  import { hasSimd } from '../../features/play/rules';
  import LoadFailed from './LoadFailed.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    component: Lazy;
    /** Goes around a notice, and not around the component. */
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
