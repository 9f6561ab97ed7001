<!-- A form that allows one submission at a time, and shows its error. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import { explain } from './text';

  interface Props {
    label: string;
    icon?: IconName;
    /** `field` returns a field's text by its name. */
    onsubmit: (field: (name: string) => string) => Promise<unknown>;
    isPrimary?: boolean;
    children?: Snippet;
  }
  const { label, icon, onsubmit, isPrimary = true, children }: Props = $props();

  let isBusy = $state(false);
  let failure: unknown = $state.raw();

  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (isBusy) return;
    const fields = new FormData(event.currentTarget);
    isBusy = true;
    failure = undefined;
    await onsubmit((name) => String(fields.get(name) ?? '')).catch((error) => (failure = error));
    isBusy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children?.()}
  {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
  <!-- A double click is ignored, since its first click may have revealed this button. -->
  <button
    class={['button', { primary: isPrimary }]}
    aria-busy={isBusy}
    onclick={(event) => event.detail > 1 && event.preventDefault()}
  >
    {#if icon}<Icon name={icon} />{/if}{label}
  </button>
</form>

<style>
  form {
    grid-template-columns: minmax(0, 1fr);
  }

  [aria-busy='true'] {
    opacity: 0.6;
  }
</style>
