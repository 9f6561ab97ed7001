<!-- A game's illustrated lessons, and its keys. -->
<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import KeyHints from '../input/KeyHints.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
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
  <Lessons {lessons} {picture} />
  {@render children?.()}
  <p class="soft">{tips}</p>
  <div class="keys">
    {#each keys as actions (actions[0])}
      <KeyHints layout={kit.bindings().solo} {actions} nameOf={kit.nameOf} />
    {/each}
  </div>
  <ul>
    {#each kit.thumbKeys.flat(2) as key (key)}<li><Icon name={key} />{kit.nameOf(key)}</li>{/each}
  </ul>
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

  ul {
    display: none;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    font-size: var(--text-s);
  }

  ul li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  @media (pointer: coarse) {
    ul {
      display: grid;
    }

    .keys {
      display: none;
    }
  }
</style>
