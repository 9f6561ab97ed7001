<!-- Welcomes a newcomer. A player who comes back sees their toy, and the way to where they left off. -->
<script lang="ts">
  import { MODE_KINDS } from '../../features/play/modes';
  import { isNamed, ownName } from '../../features/play/names';
  import { findGame } from '../../features/shell/games';
  import { lastPlayed, visits } from '../../features/shell/saved';
  import { t as shared } from '../../lib/i18n';
  import { me } from '../../lib/net/me.svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import LazyDialog from '../../lib/ui/LazyDialog.svelte';
  import { t } from './text';

  let isChoosing = $state(false);
  const game = $derived(findGame(lastPlayed.game));
  const isKnown = $derived(isNamed(ownName()) || visits.opened.length > 0);

  const place = $derived.by(() => {
    const query = new URLSearchParams(lastPlayed.query);
    const name = query.get('mode') ?? '';
    const kind = MODE_KINDS.find((known) => known === name);
    if (kind === 'stages') return shared('stage', { stage: query.get('from') ?? 1 });
    return kind
      ? shared(`mode.${kind}`)
      : (game?.trials?.[name]?.title() ?? game?.placeTitle?.(query));
  });
</script>

{#if isKnown}
  <div class={['known', { continues: game }]}>
    <button aria-label={t('chooseToy')} title={t('chooseToy')} onclick={() => (isChoosing = true)}>
      <Avatar level={null} avatar={me.avatar} />
    </button>
    <h1>{isNamed(ownName()) ? t('hello', { name: ownName() }) : shared('headline')}</h1>
    {#if game}
      <a class="button primary" href="{game.id}{lastPlayed.query && '?'}{lastPlayed.query}">
        <Icon name="play" />
        <span>
          {t('continue')}<small>{[game.title(), place].filter(Boolean).join(' · ')}</small>
        </span>
      </a>
    {/if}
  </div>
{:else}
  <hgroup>
    <h1>{shared('headline')}</h1>
    <p class="soft">{shared('tagline')}</p>
  </hgroup>
{/if}

{#if isChoosing}
  <LazyDialog
    load={() => import('../../features/shell/profile/ProfileDialog.svelte')}
    onclose={() => (isChoosing = false)}
  />
{/if}

<style>
  hgroup {
    text-align: center;
  }

  hgroup h1 {
    font-size: min(var(--text-hero), 7vh);
  }

  hgroup p {
    font-size: clamp(var(--text-s), 2vw, var(--text-l));
  }

  .known {
    --face: clamp(2.75rem, min(9vh, 14vw), 5rem);

    display: flex;
    gap: 0 var(--space-3);
    align-items: center;
  }

  button {
    flex: none;
    width: var(--face);
    border-radius: var(--radius-m);
    transition: rotate 300ms var(--bounce);
  }

  button:hover {
    rotate: -8deg;
  }

  .known h1 {
    flex: 1;
    font-size: min(var(--text-xl), 7vh);
  }

  a.primary {
    gap: var(--space-3);
    min-height: var(--face);
    max-height: 4rem;
    padding-inline: 1.4em;
  }

  small {
    display: block;
    font-size: var(--text-s);
    font-weight: 450;
  }

  /* The name gives way to the button, so that all the games stay on the first screen. */
  @media (width < 40rem) {
    .continues {
      flex-wrap: wrap;
    }

    .continues h1 {
      flex-basis: 100%;
      order: -1;
      margin-bottom: var(--space-1);
      font-size: var(--text-m);
    }

    a.primary {
      flex: 1;
      padding-inline: var(--space-3);
    }
  }
</style>
