<!-- Picks the CPU opponents. A newly picked CPU replaces the one that was picked longest ago. -->
<script lang="ts">
  import { lineup } from '$generated/wasm/asobiba_wasm_sevens';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import { rival } from '../../features/play/names';
  import Icon from '../../lib/ui/Icon.svelte';
  import { styleOf } from './text';

  interface Props {
    cpus: number[];
    seats: number;
    onchange: (cpus: number[]) => void;
  }
  const { cpus, seats, onchange }: Props = $props();

  const order = $derived([...lineup(Uint8Array.from(cpus))]);

  function toggle(cpu: number) {
    const rest = order.filter((other) => other !== cpu);
    onchange(order.indexOf(cpu) < seats ? [...rest, cpu] : [cpu, ...rest]);
  }
</script>

<div>
  {#each order.toSorted((a, b) => a - b) as cpu (cpu)}
    {const isSeated = $derived(order.indexOf(cpu) < seats)}
    <button aria-pressed={isSeated} onclick={() => toggle(cpu)}>
      <span class="face"><Avatar level={cpu} mood={isSeated ? 'happy' : 'calm'} /></span>
      <span><strong>{rival(cpu).name}</strong> <b class="small">{styleOf(cpu).title}</b></span>
      <span class="soft small">{styleOf(cpu).about}</span>
      {#if isSeated}<span class="tick"><Icon name="check" /></span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }

  button {
    display: grid;
    grid-template-columns: 2.9rem minmax(0, 1fr) 1.5rem;
    column-gap: var(--space-3);
    align-items: center;
    padding: var(--space-1) var(--space-3);
    border: 3px solid transparent;
    border-radius: var(--radius-m);
    background: var(--sunken);
    line-height: 1.25;
    text-align: left;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .face {
    grid-row: span 2;
  }

  b,
  .tick {
    color: var(--accent-text);
    font-weight: 600;
  }

  .soft {
    grid-column: 2;
  }

  .tick {
    grid-area: 1 / 3 / 3;
  }
</style>
