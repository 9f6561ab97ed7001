<script lang="ts">
  import { t as shared } from '../../../lib/i18n';
  import Avatar from '../../../lib/ui/Avatar.svelte';
  import { toys } from '../../../lib/ui/toys';
  import { t } from './text';

  let { avatar = $bindable() }: { avatar: number } = $props();
  const id = $props.id();
</script>

<div role="radiogroup" aria-label={shared('toy')}>
  {#each toys as { name }, index (name)}
    <label title={t(name)}>
      <input
        class="cover"
        type="radio"
        name={id}
        value={index}
        aria-label={t(name)}
        bind:group={avatar}
      />
      <Avatar level={null} avatar={index} mood={index === avatar ? 'happy' : 'calm'} />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-1);
  }

  label {
    position: relative;
    padding: 7%;
    border: 3px solid transparent;
    border-radius: var(--radius-m);
    background: var(--sunken);
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  @media (height < 32rem) and (orientation: landscape) {
    div {
      grid-template-columns: repeat(auto-fit, minmax(var(--touch-target), 1fr));
    }
  }
</style>
