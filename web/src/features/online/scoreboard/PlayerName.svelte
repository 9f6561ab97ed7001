<!-- A player's name, with their team's mark. A registered player's links to their profile. -->
<script lang="ts">
  import { profileHref } from '../../../lib/net/me.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import Name from '../../../lib/ui/Name.svelte';
  import { teamColour, teamLetter, teamName } from '../../play/teams';
  import { t } from './text';

  interface Props {
    player: { name: string; shownName: string; hasProfile: boolean; team?: number | null };
    hasWon?: boolean;
    isLinked?: boolean;
  }
  const { player, hasWon = false, isLinked = true }: Props = $props();
  const { name, shownName, hasProfile, team = null } = $derived(player);
</script>

<span class={['name', { won: hasWon }]}>
  {#if team !== null}
    <b role="img" aria-label={teamName(team)} style:background={teamColour(team)}>
      {teamLetter(team)}
    </b>
  {/if}
  {#if hasProfile && isLinked}
    <a class="text" href={profileHref(name)}><bdi><Name text={shownName} /></bdi></a>
  {:else}
    <bdi class="text"><Name text={shownName} /></bdi>
  {/if}
  {#if hasWon}<Icon name="trophy" /><span class="unseen">{t('winner')}</span>{/if}
</span>

<style>
  .name {
    position: relative;
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
    max-width: 100%;
    width: fit-content;
  }

  .text {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  a {
    position: relative;
    z-index: 1;
    text-decoration: underline var(--line) 2px;
  }

  b {
    flex: none;
    width: 1.5em;
    border-radius: 0.45em;
    color: var(--white);
    font-size: 0.8em;
    line-height: 1.5;
    text-align: center;
  }

  .won {
    color: var(--accent-text);
    font-weight: 600;
  }
</style>
