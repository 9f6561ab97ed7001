<!-- The links of the chain on show, each with its score and its garbage. -->
<script lang="ts">
  import { formatNumber } from '../../../lib/i18n';
  import { t } from './text';
  import type { Simulation } from './simulation.svelte';

  const { simulation }: { simulation: Simulation } = $props();

  const links = $derived(
    [...simulation.timeline.scenes.entries()].filter(
      ([, { made, popping }]) => made === simulation.scene?.made && popping.length > 0,
    ),
  );
  const total = $derived(links.at(-1)?.[1]);
</script>

{#if total}
  <section class="card panel">
    <h2 data-chain={total.link}>
      {t('chainTotal', {
        links: total.link,
        points: formatNumber(total.chainPoints),
        garbage: formatNumber(total.chainGarbage),
      })}
    </h2>
    <table class="small">
      <thead class="soft">
        <tr>
          <th>{t('link')}</th><th>{t('formula')}</th><th>{t('points')}</th><th>{t('garbage')}</th>
        </tr>
      </thead>
      <tbody>
        {#each links as [position, { link, puyos, multiplier, points, garbage }] (link)}
          <tr aria-current={position === simulation.position}>
            <th scope="row">
              <button class="link" onclick={() => simulation.seek(position)}>{link}</button>
            </th>
            <td>{10 * puyos} × {multiplier}</td>
            <td>{formatNumber(points)}</td>
            <td>{garbage}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  table {
    border-collapse: collapse;
    text-align: center;
  }

  tbody tr {
    border-top: 2px dotted var(--line);
  }

  [aria-current='true'] {
    background: var(--sunken);
    font-weight: 600;
  }

  button {
    width: 100%;
    min-height: 1.6rem;
  }
</style>
