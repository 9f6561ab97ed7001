<!-- A real-time game's front page: its modes, and under More its rules and best scores. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import More from '../../lib/ui/More.svelte';
  import LiveMatches from '../online/LiveMatches.svelte';
  import OnlineMenu from '../online/OnlineMenu.svelte';
  import type { Choices, ModeKind } from '../play/modes';
  import { localAvatar } from '../play/names';
  import { getGame } from '../shell/games';
  import { furthestStage } from '../shell/saved';
  import type { Table } from './BestScores.svelte';
  import MenuTitle from './MenuTitle.svelte';
  import StagesCard from './StagesCard.svelte';

  interface Props {
    game: string;
    choices: Choices;
    scores: Table[];
    rules: Snippet;
    /** The chosen rules in a few words. */
    rulesInShort: string;
    /** Replaces the trials' tiles. */
    solo?: Snippet;
    rivalOptions?: Snippet;
    /** The game's own buttons under More. */
    extras?: Snippet;
    onhelp: () => void;
  }

  let {
    game,
    choices = $bindable(),
    scores,
    rules,
    rulesInShort,
    solo,
    rivalOptions,
    extras,
    onhelp,
  }: Props = $props();

  let setup: ModeKind | undefined = $state();
  const hrefOf = (kind: string) => `${game}?mode=${kind}`;
  const furthest = $derived(
    Math.max(furthestStage(game), ...scores.flatMap((one) => one.scores.map(({ stage }) => stage))),
  );
</script>

{#snippet tile(kind: ModeKind, levels: (number | null)[])}
  <span class="cast">
    {#each levels as level, seat (seat)}
      <span><Avatar {level} avatar={localAvatar(seat)} /></span>
    {/each}
  </span>
  <strong>{t(`mode.${kind}`)}</strong>
  <span class="soft">{t(`mode.${kind}.about`)}</span>
{/snippet}

<div class="column">
  <MenuTitle {game} {onhelp} />
  <StagesCard {game} {furthest} />
  {@render solo?.()}
  <div class="tiles">
    <button class="card tile liftable" onclick={() => (setup = 'free')}>
      {@render tile('free', [null, choices.level])}
    </button>
    <button class="card tile liftable" onclick={() => (setup = 'duo')}>
      {@render tile('duo', [null, null])}
    </button>
    {#each solo ? [] : Object.entries(getGame(game).trials ?? {}) as [name, { title, about }] (name)}
      <a class="card tile liftable" href={hrefOf(name)}>
        <span class="cast trophy"><Icon name="trophy" /></span>
        <strong>{title()}</strong>
        <span class="soft">{about()}</span>
      </a>
    {/each}
    <a class="card tile liftable" href={hrefOf('practice')}>{@render tile('practice', [null])}</a>
  </div>
  <OnlineMenu {game} />
  <LiveMatches {game} />
  <More name={game} about={rulesInShort}>
    <div class="buttons wrapping">
      <a class="button" href="party"><Icon name="pad" />{t('mode.party')}</a>
      <button class="button" onclick={() => (setup = 'watch')}>
        <Icon name="eye" />{t('mode.watch')}
      </button>
      <a class="button" href="players?game={game}"><Icon name="person" />{t('players')}</a>
      {@render extras?.()}
    </div>
    <div class="halves">
      <section class="card panel">
        <h2>{t('rules')}</h2>
        {@render rules()}
      </section>
      {#await import('./BestScores.svelte') then { default: BestScores }}
        <BestScores tables={scores} />
      {:catch}<LoadFailed />{/await}
    </div>
  </More>
</div>

{#if setup}
  {#await import('./MatchSetup.svelte') then { default: MatchSetup }}
    <MatchSetup
      kind={setup}
      bind:choices
      href={hrefOf(setup)}
      rivals={rivalOptions}
      onclose={() => (setup = undefined)}
    />
  {:catch}<LoadFailed />{/await}
{/if}

<style>
  .column {
    row-gap: 1.15rem;
  }

  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 1.15rem clamp(var(--space-3), 2vw, var(--space-4));
  }

  .tile {
    display: grid;
    flex: 1 1 9.5rem;
    align-content: start;
    justify-items: center;
    padding: var(--space-3) var(--space-2);
    text-align: center;
  }

  .tile strong {
    font-size: clamp(1.1rem, 3vw, var(--text-l));
  }

  .tile .soft {
    font-size: var(--text-s);
  }

  .trophy {
    padding: 0.6rem;
    border: 2px solid var(--outline);
    border-radius: 50%;
    background: var(--yellow);
    color: var(--outline);
    font-size: 1.45rem;
  }

  .cast {
    display: flex;
    gap: var(--space-1);
    margin-bottom: var(--space-2);
  }

  .cast span {
    width: 3.4rem;
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-4);
  }
</style>
