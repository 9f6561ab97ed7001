<!-- A loading, empty or error state. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from './Avatar.svelte';
  import logo from './logo.svg';

  interface Props {
    title: string;
    advice?: string;
    isBusy?: boolean;
    children?: Snippet;
  }
  const { title, advice, isBusy = false, children }: Props = $props();
</script>

<div class={['notice', 'stack', { busy: isBusy }]} role={isBusy ? 'status' : 'alert'}>
  {#if isBusy}
    <img src={logo} alt="" />
    <p class="soft">{title}</p>
  {:else}
    <div class="picture"><Avatar level={7} mood="worried" /></div>
    <h1>{title}</h1>
    <p class="soft">{advice}</p>
  {/if}
  {@render children?.()}
</div>

<style>
  .notice {
    place-content: center;
    justify-items: center;
    max-width: 30rem;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }

  /* The notice is delayed, so that a quick load shows nothing. */
  .busy {
    animation: pop-in 200ms 300ms backwards;
  }

  img {
    width: 4rem;
    animation: spin 1.2s linear infinite;
  }

  .picture {
    width: 8rem;
  }

  h1 {
    font-size: 1.6rem;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
