<!-- A game's illustrated lessons, and its keys. -->
<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n';
  import KeyHints from '../../lib/input/KeyHints.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import IconLegend from '../../lib/ui/IconLegend.svelte';
  import type { Kit } from './kit';
  import Lessons from './Lessons.svelte';

  interface Props {
    kit: Kit;
    lessons: { name: Name; title: string; text: string }[];
    picture: Snippet<[Name]>;
    tips: string;
    /** Actions, in columns. */
    keys: string[][];
    children?: Snippet;
    onclose: () => void;
  }
  const { kit, lessons, picture, tips, keys, children, onclose }: Props = $props();
</script>

<Dialog title={t('howToPlay')} shape="wide" oncancel={onclose}>
  <IconLegend buttons={kit.thumbKeys.flat(2).map((key) => [key, kit.nameOf(key)])} />
  <Lessons {lessons} {picture} />
  {@render children?.()}
  <p class="soft">{tips}</p>
  <div class="keys">
    {#each keys as actions (actions[0])}
      <KeyHints layout={kit.bindings().solo} {actions} nameOf={kit.nameOf} />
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
