<!-- Each of a game's gestures, with the name of its action. -->
<script lang="ts">
  import type { Gesture, Gestures } from '../gestures';
  import { t } from '../text';
  import GestureIcon from './GestureIcon.svelte';

  const { keys, nameOf }: Pick<Gestures, 'keys'> & { nameOf: (key: string) => string } = $props();

  const all = $derived(Object.entries(keys) as [Gesture, string][]);
</script>

<ul aria-label={t('controls.gestures')}>
  {#each all as [gesture, key] (gesture)}
    <li>
      <GestureIcon {gesture} />
      <p><strong>{nameOf(key)}</strong> <span class="soft">{t(`controls.${gesture}`)}</span></p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    font-size: var(--text-s);
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  p {
    display: grid;
    line-height: 1.2;
  }
</style>
