<!-- A game's illustrated lessons, and its keys. -->
<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n';
  import KeyHints from '../../lib/input/KeyHints.svelte';
  import { usesSwipes } from '../../lib/input/thumbs';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import IconLegend from '../../lib/ui/IconLegend.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import type { GameUi } from './gameUi';
  import Lessons from './Lessons.svelte';

  interface Props {
    ui: GameUi;
    lessons: { name: Name; title: string; text: string }[];
    picture: Snippet<[Name]>;
    tips: string;
    /** The actions whose keys are listed, in columns. */
    keys: string[][];
    children?: Snippet;
    onclose: () => void;
  }
  const { ui, lessons, picture, tips, keys, children, onclose }: Props = $props();
</script>

<Dialog title={t('howToPlay')} shape="wide" oncancel={onclose}>
  {#if usesSwipes()}
    {#await import('../../lib/input/swipe/GestureList.svelte') then { default: GestureList }}
      <GestureList keys={ui.gestures.keys} nameOf={ui.nameOf} />
    {:catch}
      <LoadFailed />
    {/await}
  {:else}
    <IconLegend buttons={ui.thumbKeys.flat(2).map((key) => [key, ui.nameOf(key)])} />
  {/if}
  <Lessons {lessons} {picture} />
  {@render children?.()}
  <p class="soft">{tips}</p>
  <div class="keys">
    {#each keys as actions (actions[0])}
      <KeyHints layout={ui.bindings().solo} {actions} nameOf={ui.nameOf} />
    {/each}
  </div>
</Dialog>

<style>
  p,
  .keys {
    font-size: var(--text-s);
  }

  .keys {
    display: flex;
    gap: var(--space-6);
    justify-content: center;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
