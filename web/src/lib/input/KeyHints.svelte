<script lang="ts">
  import { labelOf, type Layout } from './bindings';

  interface Props {
    layout: Layout;
    actions: readonly string[];
    nameOf: (action: string) => string;
  }
  const { layout, actions, nameOf }: Props = $props();
</script>

<dl>
  {#each actions as action (action)}
    {const code = $derived(layout[action]?.[0])}
    <dt><kbd>{code ? labelOf(code) : '?'}</kbd></dt>
    <dd>{nameOf(action)}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--hint-gap, 0.4em) 0.7em;
    align-items: center;
    justify-content: center;
    color: var(--ink-soft);
    line-height: 1.1;
  }

  kbd {
    display: grid;
    place-items: center;
    min-width: 2.1em;
    height: 2.1em;
    padding: 0 0.4em;
    border: 2px solid var(--line);
    border-bottom-width: 4px;
    border-radius: 0.55em;
    background: var(--card);
    color: var(--ink);
    font: inherit;
    font-weight: 600;
  }
</style>
