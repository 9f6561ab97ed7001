<!-- Chooses the letter to paint with. `.` is the eraser. -->
<script lang="ts">
  import GridCanvas from '../../../lib/ui/GridCanvas.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import type { Grid } from '../marks';
  import { t } from '../text';

  interface Props extends Pick<Grid, 'paintCell'> {
    letters: string;
    value: string;
    nameOf: (letter: string) => string;
  }
  let { letters, value = $bindable(), nameOf, paintCell }: Props = $props();
  const id = $props.id();
</script>

<div class="brushes" role="radiogroup" aria-label={t('brush')}>
  {#each letters as letter (letter)}
    {const name = $derived(
      letter === '.' ? t('erase') : letter === '#' ? t('garbage') : nameOf(letter),
    )}
    <label title={name}>
      <input
        class="cover"
        type="radio"
        name={id}
        value={letter}
        aria-label={name}
        bind:group={value}
      />
      {#if letter === '.'}
        <Icon name="sweep" />
      {:else}
        <GridCanvas
          columns={1}
          rows={1}
          paint={(context, cell) => paintCell(context, letter, 0, 0, cell)}
        />
        {#if letter !== '#'}<b aria-hidden="true">{letter}</b>{/if}
      {/if}
    </label>
  {/each}
</div>

<style>
  .brushes {
    display: contents;
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--touch-target);
    height: var(--touch-target);
    padding: 0.25rem;
    border: 3px solid transparent;
    border-radius: var(--radius-s);
    background: var(--sunken);
  }

  b {
    position: absolute;
    right: -0.2em;
    bottom: -0.3em;
    padding-inline: 0.3em;
    border-radius: var(--radius-pill);
    background: var(--card);
    font-size: 0.7rem;
    line-height: 1.3;
  }

  label:has(:checked) {
    border-color: var(--ink);
  }
</style>
