<!-- A game's front page: its modes, its best scores and its rule options. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getGame } from '../shell/games';
  import { t } from '../../lib/i18n';
  import LiveMatches from '../online/LiveMatches.svelte';
  import OnlineMenu from '../online/OnlineMenu.svelte';
  import Choice from '../../lib/ui/Choice.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import type { BestScore } from '../play/bestScores';
  import type { Choices, ModeKind } from '../play/modes';
  import LinkCard from './LinkCard.svelte';
  import ScoreTable from './ScoreTable.svelte';
  import { rivals } from '../../lib/ui/avatars';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';

  interface Props {
    game: string;
    choices: Choices;
    /** The tables of best scores. Each caption names the table's rules. */
    scores: { title: string; caption: string; scores: BestScore[] }[];
    rules: Snippet;
    /** Replaces the trials' tiles. */
    solo?: Snippet;
    rivalOptions?: Snippet;
    /** Buttons beside the title. */
    actions?: Snippet;
    onhelp: () => void;
  }
  let {
    game,
    choices = $bindable(),
    scores,
    rules,
    solo,
    rivalOptions,
    actions,
    onhelp,
  }: Props = $props();

  const MAX_TABS = 3;

  let setup: ModeKind | undefined = $state();
  let table = $state(0);
  const hrefOf = (kind: string) => `${game}?mode=${kind}`;
  const furthest = $derived(
    Math.max(1, ...scores.flatMap((one) => one.scores.map(({ stage }) => stage))),
  );
</script>

{#snippet tile(kind: ModeKind, levels: (number | null)[])}
  <span class="cast">
    {#each levels as level, seat (seat)}<span><Avatar {level} {seat} /></span>{/each}
  </span>
  <strong>{t(`mode.${kind}`)}</strong>
  <span class="soft">{t(`mode.${kind}.about`)}</span>
{/snippet}

<div class="menu">
  <div class="title">
    <h1>{getGame(game).title()}</h1>
    {@render actions?.()}
    <a class="button" href="study?game={game}"><Icon name="bulb" />{t('study')}</a>
    <button class="button" onclick={onhelp}><Icon name="help" />{t('howToPlay')}</button>
  </div>

  {@render solo?.()}

  <a class="card stages" href={hrefOf('stages')}>
    <div>
      <h2>{t('mode.stages')}</h2>
      <p class="soft">{t('mode.stages.about')}</p>
    </div>
    <div class="ladder" aria-hidden="true">
      {#each { length: rivals.length }, index}
        <div class={{ met: index < furthest }}>
          <Avatar level={index + 1} mood={index + 1 < furthest ? 'beaten' : 'calm'} />
          <span>{index + 1}</span>
        </div>
      {/each}
    </div>
    <span class="button primary"><Icon name="play" />{t('start')}</span>
  </a>

  <OnlineMenu {game} />
  <LiveMatches {game} />

  <div class="tiles">
    <button class="card tile" onclick={() => (setup = 'free')}>
      {@render tile('free', [null, choices.level])}
    </button>
    <button class="card tile" onclick={() => (setup = 'duo')}>
      {@render tile('duo', [null, null])}
    </button>
    {#each solo ? [] : Object.entries(getGame(game).trials ?? {}) as [name, { title, about }] (name)}
      <a class="card tile" href={hrefOf(name)}>
        <span class="cast trophy"><Icon name="trophy" /></span>
        <strong>{title()}</strong>
        <span class="soft">{about()}</span>
      </a>
    {/each}
    <a class="card tile" href={hrefOf('practice')}>{@render tile('practice', [null])}</a>
    <button class="card tile" onclick={() => (setup = 'watch')}>
      {@render tile('watch', [choices.watchLeft, choices.watchRight])}
    </button>
  </div>

  <LinkCard href="party" title={t('mode.party')} about={t('mode.party.about')} />

  <section class="card panel">
    <h2>{t('rules')}</h2>
    {@render rules()}
  </section>
  <section class="card panel">
    <div class="row">
      <h2>{t('bestScores')}</h2>
      <span class="soft small">{scores[table]?.caption}</span>
    </div>
    {#if scores.length > MAX_TABS}
      <select class="field" aria-label={t('bestScores')} bind:value={table}>
        {#each scores as { title }, index (index)}<option value={index}>{title}</option>{/each}
      </select>
    {:else}<Choice
        label={t('bestScores')}
        isStacked
        isUnlabelled
        options={scores.map(({ title }, index) => [index, title])}
        bind:value={table}
      />{/if}
    <ScoreTable scores={scores[table]?.scores ?? []} />
  </section>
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
  .menu {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.15rem var(--space-4);
    align-content: start;
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: var(--space-2);
    align-items: center;
  }

  h1 {
    margin-right: auto;
  }

  .stages,
  .tile {
    transition: translate 200ms var(--bounce);
  }

  .stages:hover,
  .tile:hover {
    border-color: var(--accent);
    box-shadow: 0 5px 0 var(--accent);
    translate: 0 -3px;
  }

  .stages {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 1fr auto;
    gap: var(--space-3) var(--space-4);
    align-items: center;
    padding: var(--space-4) var(--space-5);
  }

  .stages h2 {
    color: var(--accent-text);
    font-size: 1.7rem;
  }

  .stages .button {
    grid-area: 1 / 2;
    padding-inline: 2em;
  }

  .ladder {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(10, 1fr);
    row-gap: var(--space-2);
  }

  .ladder div {
    display: grid;
    grid-template-columns: 70%;
    justify-content: center;
    background: linear-gradient(var(--line) 0 0) bottom 0.55rem left / 100% 0.3rem no-repeat;
  }

  .ladder span {
    width: 1.4rem;
    margin: var(--space-1) auto 0;
    border-radius: 50%;
    background: var(--line);
    font-size: 0.8rem;
    font-weight: 600;
    line-height: 1.4rem;
    text-align: center;
  }

  .met span {
    background: var(--accent);
    color: var(--on-accent);
  }

  .tiles {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: inherit;
  }

  .trophy {
    padding: 0.6rem;
    border: 2px solid var(--outline);
    border-radius: 50%;
    background: var(--yellow);
    color: var(--outline);
    font-size: 1.45rem;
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

  .cast {
    display: flex;
    gap: var(--space-1);
    margin-bottom: var(--space-2);
  }

  .cast span {
    width: 3.4rem;
  }

  @media (width < 44rem) {
    .menu {
      grid-template-columns: minmax(0, 1fr);
      column-gap: var(--space-3);
    }

    .stages {
      grid-template-columns: minmax(0, 1fr);
      padding: var(--space-4);
    }

    .stages .button {
      grid-area: auto;
    }

    .ladder {
      grid-template-columns: repeat(5, 1fr);
    }
  }
</style>
