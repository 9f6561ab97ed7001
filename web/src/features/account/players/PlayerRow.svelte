<!-- A registered player or a bot in a list, with the buttons that concern them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { profileHref } from '../../../lib/net/me.svelte';
  import Avatar from '../../../lib/ui/Avatar.svelte';
  import Name from '../../../lib/ui/Name.svelte';
  import { playerName, type Player } from '../../play/names';

  const { player, note, children }: { player: Player; note?: string; children: Snippet } = $props();

  /** A bot keeps its colour while others come and go. */
  const seat = $derived([...player.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
</script>

<li>
  <span class="face">
    <Avatar level={null} isBot={player.isBot} avatar={player.avatar} {seat} />
  </span>
  <p>
    <a href={profileHref(player.name)}><bdi><Name text={playerName(player)} /></bdi></a>
    {#if note}<span class="soft small">{note}</span>{/if}
  </p>
  {@render children()}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    padding-block: var(--space-3);
    border-top: 2px dotted var(--line);
  }

  .face {
    width: 2.5rem;
  }

  p {
    display: grid;
    flex: 1 1 4rem;
    justify-items: start;
    min-width: 0;
  }

  a {
    /* The link is taller than its line, for a thumb. */
    position: relative;
    min-width: var(--touch-target);
    max-width: 100%;
    margin-block: -0.7rem;
    padding-block: 0.7rem;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  a:hover {
    color: var(--accent-text);
  }
</style>
