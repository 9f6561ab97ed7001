<!-- Illustrated steps that explain how to play a game. -->
<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';
  import LessonLink from './tutorial/LessonLink.svelte';

  interface Props {
    lessons: { name: Name; title: string; text: string }[];
    picture: Snippet<[Name]>;
  }
  const { lessons, picture }: Props = $props();
</script>

<LessonLink />
<ol>
  {#each lessons as { name, title, text } (name)}
    <li>
      {@render picture(name)}
      <h3>{title}</h3>
      <p class="soft small">{text}</p>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: var(--space-4) var(--space-5);
  }

  h3 {
    margin: var(--space-2) 0 var(--space-1);
    color: var(--accent-text);
  }
</style>
