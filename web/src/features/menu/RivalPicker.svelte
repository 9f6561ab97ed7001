<script lang="ts">
  import { t } from '../../lib/i18n';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import { rival } from '../play/names';
  import { rivals } from '../../lib/ui/avatars';

  let { label, level = $bindable() }: { label: string; level: number } = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend>
    {label}
    <strong>{rival(level).name}</strong>
    <span class="soft">{rival(level).about}</span>
  </legend>
  <div>
    {#each { length: rivals.length }, index}
      {const option = $derived(index + 1)}
      <label>
        <input
          class="cover"
          type="radio"
          name={id}
          value={option}
          aria-label="{t('level', { level: option })}: {rival(option).name}"
          bind:group={level}
        />
        <Avatar level={option} mood={option === level ? 'happy' : 'calm'} />
        {option}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-2);
  }

  strong {
    margin-left: var(--space-2);
    color: var(--accent-text);
    font-size: var(--text-l);
  }

  span {
    display: block;
    font-size: var(--text-s);
  }

  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);

    gap: var(--space-2);
  }

  label {
    position: relative;
    padding: 10% 12% 0;
    border: 3px solid transparent;
    border-radius: var(--radius-m);
    background: var(--sunken);
    font-size: var(--text-s);
    font-weight: 600;
    text-align: center;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  @media (height < 32rem) and (orientation: landscape) {
    div {
      grid-template-columns: repeat(10, 1fr);
    }
  }
</style>
