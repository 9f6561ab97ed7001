<!-- The game's menu: local play, online play, the CPU opponents and the house rules. -->
<script lang="ts">
  import { lineup } from '$generated/wasm/asobiba_wasm_sevens';
  import { t as shared } from '../../lib/i18n';
  import LiveMatches from '../../features/online/LiveMatches.svelte';
  import OnlineMenu from '../../features/online/OnlineMenu.svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import LazyDialog from '../../lib/ui/LazyDialog.svelte';
  import More from '../../lib/ui/More.svelte';
  import MenuTitle from '../../features/menu/MenuTitle.svelte';
  import Stepper from '../../lib/ui/Stepper.svelte';
  import Card from './Card.svelte';
  import { JOKER } from './cards';
  import CpuPicker from './CpuPicker.svelte';
  import RulesEditor from './RulesEditor.svelte';
  import { forgetSeries, savedSeries, MAX_GAMES, options, takeUpOtherSeries } from './saved';
  import { unfinishedScene } from './series.svelte';
  import SevensSettings from './SevensSettings.svelte';
  import { describeRules, t } from './text';

  let showsHelp = $state(false);

  const seats = $derived(options.rules.seats - 1);
  // The card describes what its primary button opens: the saved series, or else a new one.
  const saved = $derived(unfinishedScene());
  const opponents = $derived(
    saved?.cpus.filter((cpu) => cpu !== null) ??
      [...lineup(Uint8Array.from(options.cpus))].slice(0, seats),
  );
  const length = $derived(
    saved && saved.games > 1
      ? t('gameOf', { game: saved.game, games: saved.games })
      : t('summary.games', { games: (saved ?? options).games }),
  );

  $effect(takeUpOtherSeries);
</script>

<div class="column">
  <MenuTitle game="sevens" onhelp={() => (showsHelp = true)} />

  <section class="card table">
    <div class="fan" aria-hidden="true">
      {#each ['S7', 'H7', 'D7', 'C7', JOKER] as card, at (card)}
        <span style:--offset={at - 2}><Card {card} /></span>
      {/each}
    </div>
    <div class="about">
      <h2>{t('againstCpus')}</h2>
      <p>{describeRules((saved?.view ?? options).rules)} · {length}</p>
      <div class="cast">
        {#each opponents as cpu (cpu)}<span><Avatar level={cpu} /></span>{/each}
      </div>
    </div>
    <div class="stack">
      {#if saved}
        <a class="button primary" href="sevens?mode=play"><Icon name="play" />{t('resume')}</a>
        <ConfirmButton
          label={t('newGame')}
          warning={t('ask.newGame')}
          href="sevens?mode=play"
          onclick={forgetSeries}
        />
      {:else}
        <!-- A damaged save is kept, so that the play screen can report it. -->
        <a
          class="button primary"
          href="sevens?mode=play"
          onclick={() => savedSeries.isOver && forgetSeries()}
        >
          <Icon name="play" />{shared('start')}
        </a>
      {/if}
    </div>
  </section>

  <OnlineMenu game="sevens" />
  <LiveMatches game="sevens" />

  <More name="sevens" about="{t('cast')} · {t('houseRules')}">
    <div class="halves">
      <section class="card panel">
        <div class="row">
          <h2>{t('cast')}</h2>
          <span class="soft small">{t('castAdvice', { count: seats })}</span>
        </div>
        <CpuPicker cpus={options.cpus} {seats} onchange={(cpus) => (options.cpus = cpus)} />
      </section>
      <section class="card panel">
        <h2>{t('houseRules')}</h2>
        <RulesEditor rules={options.rules} onchange={(rules) => (options.rules = rules)} />
        <Stepper label={t('games')} max={MAX_GAMES} bind:value={options.games} />
        <SevensSettings />
      </section>
    </div>
    <a class="button" href="players?game=sevens"><Icon name="person" />{shared('players')}</a>
  </More>
</div>

{#if showsHelp}<LazyDialog
    load={() => import('./HowToPlay.svelte')}
    onclose={() => (showsHelp = false)}
  />{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.15rem var(--space-4);
  }

  .table {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 12rem;
    gap: var(--space-3) var(--space-5);
    align-items: center;
    padding: var(--space-4) var(--space-5);
    border-color: var(--felt-rim);
    background: var(--felt-cloth);
    box-shadow: 0 5px 0 var(--felt-rim);
  }

  .about {
    display: grid;
    gap: var(--space-1);
    color: var(--white);
  }

  .about h2 {
    font-size: 1.7rem;
  }

  .fan {
    display: flex;
    justify-content: center;
    padding: 0 3rem var(--space-3) var(--space-4);
  }

  .fan span {
    width: 5rem;
    height: 7rem;
    margin-right: -2.4rem;
    rotate: calc(var(--offset) * 8deg);
    translate: 0 calc(var(--offset) * var(--offset) * 3px);
  }

  .cast {
    display: flex;
    gap: var(--space-3);
    margin-top: var(--space-1);
  }

  .cast span {
    width: 3.4rem;
    animation: pop-in 300ms var(--bounce);
  }

  @media (width < 52rem) {
    .halves,
    .table {
      grid-template-columns: minmax(0, 1fr);
    }

    .about {
      justify-items: center;
      text-align: center;
    }

    .cast {
      gap: var(--space-1);
    }
  }
</style>
