<script lang="ts">
  import { actionOf, labelOf, LAYOUTS, type Bindings } from '../../../lib/input/bindings';
  import BindingsEditor from '../../../lib/input/BindingsEditor.svelte';
  import { getGame } from '../../shell/games';
  import { aiming, usualAimBindings } from '../saved';
  import { isAimKey } from './aims.svelte';
  import { loadSeatUis, seatUis } from './seatUi';
  import { t } from './text';

  /** Returns the names of the aiming keys that a game's own keys override. */
  function clashes(game: Bindings): string {
    const codes = LAYOUTS.flatMap((layout) =>
      Object.values(aiming.bindings[layout])
        .flat()
        .filter((code) => actionOf(game[layout], code)),
    );
    return [...new Set(codes)].map(labelOf).join(', ');
  }
</script>

<h3>{t('aiming')}</h3>
<BindingsEditor
  bind:bindings={aiming.bindings}
  nameOf={(action) => (isAimKey(action) ? t(action) : action)}
  usual={usualAimBindings}
/>
{#await loadSeatUis() then}
  {#each seatUis() as { game, bindings } (game)}
    {const keys = $derived(clashes(bindings()))}
    {#if keys}<p class="warning small" role="alert">
        {t('aimClash', { game: getGame(game).title(), keys })}
      </p>{/if}
  {/each}
{/await}
