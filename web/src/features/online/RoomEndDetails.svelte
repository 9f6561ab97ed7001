<!-- What a notice says of a room's end, with the score and the links if a match was played. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import type { RoomEndNotice } from './roomEnd';
  import Scoreboard from './scoreboard/Scoreboard.svelte';
  import { t } from './scoreboard/text';

  interface Props {
    notice: RoomEndNotice;
    /** Called when a link is followed. */
    onleave?: () => void;
    /** The primary button. */
    children: Snippet;
  }
  const { notice, onleave, children }: Props = $props();
</script>

<div class="stack">
  <p>{notice.advice}</p>
  {#if notice.match}<Scoreboard entry={notice.match} isBrief />{/if}
  {@render children()}
  {#if notice.record}
    <div class="buttons">
      {#if notice.match}
        <a class="button" href="m/{notice.match.id}" onclick={onleave}>{t('seeMatch')}</a>
      {/if}
      <a class="button" href="r/{notice.record}" onclick={onleave}>{shared('replay')}</a>
    </div>
  {/if}
</div>

<style>
  .stack {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
