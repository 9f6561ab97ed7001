<!-- The entries of a leaderboard. -->
<script lang="ts">
  import type { Leaderboard } from '$generated/types/Leaderboard';
  import { formatRating } from '../../lib/i18n';
  import { me, profileHref } from '../../lib/net/me.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import { formatScore } from '../play/figures';
  import { playerName } from '../play/names';
  import type { Trial } from '../shell/games';
  import { t } from './text';

  interface Props {
    entries: Leaderboard['entries'];
    /** Without a trial, the entries are ratings. */
    trial?: Trial;
    areBots: boolean;
  }
  const { entries, trial, areBots }: Props = $props();
</script>

<ol>
  {#each entries as entry, index (entry.name)}
    {const name = $derived(playerName({ name: entry.name, isBot: areBots }))}
    <li class={{ own: entry.name === me.registered?.name }}>
      <span class="rank">{index + 1}</span>
      <a href={profileHref(entry.name)}><bdi><Name text={name} /></bdi></a>
      <strong>
        {trial ? formatScore(entry.value, trial.isRace) : formatRating(entry)}
      </strong>
      {#if entry.record}
        <a href="r/{entry.record}" aria-label={t('replayOf', { name })}>
          <Icon name="play" />
        </a>
      {/if}
    </li>
  {/each}
</ol>
{#if entries.some((entry) => entry.isProvisional)}
  <p class="soft small">{t('provisional')}</p>
{/if}

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: 0 var(--space-2);
    border-radius: var(--radius-s);
  }

  .own {
    background: var(--accent-wash);
  }

  li a {
    display: flex;
    padding-block: var(--space-2);
  }

  li a:hover {
    color: var(--accent-text);
  }

  li a:first-of-type {
    flex: 1;
    min-width: 0;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
