<!-- The keys, touch buttons or gestures that a step needs. -->
<script lang="ts">
  import { labelOf } from '../../../lib/input/bindings';
  import type { Gesture } from '../../../lib/input/gestures';
  import GestureIcon from '../../../lib/input/swipe/GestureIcon.svelte';
  import { t } from '../../../lib/input/text';
  import { usesSwipes, usesThumbs } from '../../../lib/input/thumbs';
  import Icon from '../../../lib/ui/Icon.svelte';
  import type { IconName } from '../../../lib/ui/icons';
  import type { GameUi } from '../gameUi';

  const { ui, actions }: { ui: GameUi; actions: string[] } = $props();

  function gestureOf(action: string): Gesture | undefined {
    const { keys } = ui.gestures;
    return (Object.keys(keys) as Gesture[]).find((gesture) => keys[gesture] === action);
  }
</script>

<ol>
  {#each actions as action (action)}
    {const gesture = $derived(usesSwipes() && gestureOf(action))}
    <li>
      {#if gesture}
        <GestureIcon {gesture} />{t(`controls.${gesture}`)}
      {:else if usesThumbs()}
        <kbd><Icon name={action as IconName} /></kbd>
        <span class="unseen">{ui.nameOf(action)}</span>
      {:else}
        <kbd>{labelOf(ui.bindings().solo[action]?.[0] ?? '?')}</kbd>{ui.nameOf(action)}
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol,
  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  ol {
    flex-wrap: wrap;
    column-gap: var(--space-3);
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  kbd {
    display: grid;
    place-items: center;
    min-width: 2.2em;
    height: 2.1em;
    padding-inline: 0.4em;
    border: 2px solid var(--line);
    border-bottom-width: 4px;
    border-radius: 0.55em;
    color: var(--ink);
    font: inherit;
    font-weight: 600;
  }
</style>
