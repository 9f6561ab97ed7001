<!-- Shows the result of `load`, a loading notice until then, or the error. -->
<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import { t as shared } from '../i18n';
  import Notice from '../ui/Notice.svelte';
  import { codeOf } from './api';
  import { explain, t } from './text';

  interface Props {
    /** This is called again whenever state that it reads changes. */
    load: () => Promise<Answer>;
    /** The title and the advice for a "not found" error. */
    missing?: [string, string];
    /** Wraps a loading or error notice, but not the result. */
    frame?: Snippet<[Snippet]>;
    children: Snippet<[Answer]>;
  }
  const { load, missing, frame, children }: Props = $props();

  let tries = $state(0);
  const answer = $derived.by(() => {
    void tries;
    return load();
  });
</script>

{#snippet framed(notice: Snippet)}
  {#if frame}{@render frame(notice)}{:else}{@render notice()}{/if}
{/snippet}
{#snippet loading()}<Notice title={shared('loading')} isBusy />{/snippet}

{#await answer}
  {@render framed(loading)}
{:then value}
  {@render children(value)}
{:catch error}
  {#snippet failed()}
    {#if missing && codeOf(error) === 'notFound'}
      <Notice title={missing[0]} advice={missing[1]}>
        <a class="button primary" href="./">{shared('goHome')}</a>
      </Notice>
    {:else}
      <Notice title={t('failed')} advice={explain(error)}>
        <button class="button primary" onclick={() => tries++}>{shared('reload')}</button>
      </Notice>
    {/if}
  {/snippet}
  {@render framed(failed)}
{/await}
