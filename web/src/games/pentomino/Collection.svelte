<!-- Every solution that the player has found, by board. -->
<script lang="ts">
  import Empty from '../../lib/ui/Empty.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { findListed, layoutOf } from './catalogue';
  import { describeFound } from './collection';
  import { dateOlderDailies } from './daily';
  import { sizeOf } from './outline';
  import { collection } from './saved';
  import { dailyTitle, formatTime, t, titleOf } from './text';
  import Thumbnail from './Thumbnail.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const PAGE = 24;

  /** How many solutions are shown, by the puzzle's link. */
  const shown: Record<string, number> = $state({});

  void dateOlderDailies();

  function sharedTitle(link: string): string {
    const { board = [], pieces = [] } = layoutOf(link) ?? {};
    return t('sharedOfSize', { size: sizeOf(board).join('×'), count: pieces.length });
  }
</script>

<Dialog title={t('collection')} shape="wide" oncancel={onclose}>
  <p class="soft small">{t('collectionAbout')}</p>
  {#each collection.all.toReversed() as { link, day, solutions } (link)}
    {const listed = $derived(findListed((one) => one.link === link))}
    {const count = $derived(shown[link] ?? PAGE)}
    <div class="row">
      <h3>
        <a class="link" href="pentomino?p={link}">
          {listed ? titleOf(listed.name) : day ? dailyTitle(day) : sharedTitle(link)}
        </a>
      </h3>
      <span class="soft small">{describeFound(link, listed?.distinct)}</span>
    </div>
    <ul>
      {#each solutions.toReversed().slice(0, count) as { key, millis } (key)}
        <li class="soft small">
          <div><Thumbnail {link} {key} /></div>
          {millis === null ? t('withHelp') : formatTime(millis)}
        </li>
      {/each}
    </ul>
    {#if solutions.length > count}
      <button class="button" onclick={() => (shown[link] = count + 4 * PAGE)}>
        {t('showMore')}
      </button>
    {/if}
  {:else}
    <Empty>{t('noneFound')}</Empty>
  {/each}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    gap: var(--space-3);
    text-align: center;
  }

  li div {
    height: 5.5rem;
  }
</style>
