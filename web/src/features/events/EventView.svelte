<script lang="ts">
  import { untrack } from 'svelte';

  import { apiUrl } from '../../lib/net/api';
  import Choice from '../../lib/ui/Choice.svelte';
  import Empty from '../../lib/ui/Empty.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import BringBot from '../online/bots/BringBot.svelte';
  import Invitation from '../online/Invitation.svelte';
  import Page from '../shell/Page.svelte';
  import Bracket from './Bracket.svelte';
  import type { LiveEvent } from './event.svelte';
  import Matches from './Matches.svelte';
  import Controls from './organiser/Controls.svelte';
  import ResultDialog from './organiser/ResultDialog.svelte';
  import OwnCard from './OwnCard.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import Podium from './Podium.svelte';
  import { Racer } from './race/racer.svelte';
  import RaceRound from './race/RaceRound.svelte';
  import Standings from './Standings.svelte';
  import Status from './Status.svelte';
  import { describeEvent, t } from './text';

  const props: { event: LiveEvent } = $props();
  const { event } = untrack(() => props);

  const { head, role } = $derived(event);
  const racer = new Racer(event);
  const hasBracket = $derived(head.format === 'knockout');

  let tab: 'standings' | 'matches' = $state(untrack(() => (hasBracket ? 'matches' : 'standings')));
  let shownPlayer: number | undefined = $state();
  let editedId: number | undefined = $state();
  const edited = $derived(event.pairings.find(({ id }) => id === editedId));
  const onedit = $derived(role.isOrganiser ? (id: number) => (editedId = id) : undefined);
  const isInviting = $derived(head.isJoinable && (role.isOrganiser || event.own !== undefined));

  const { round } = $derived(head);

  /** Scrolls a wide bracket to the running round, and the one before it. */
  function showRound(scroller: HTMLElement) {
    const column = scroller.querySelectorAll('section')[round - 1];
    if (column) scroller.scrollLeft = column.offsetLeft + column.offsetWidth - scroller.clientWidth;
  }

  $effect(() => {
    document.title = head.name;
  });
</script>

{#if racer.round}
  {#key racer.round.id}<RaceRound {event} {racer} round={racer.round} />{/key}
{:else}
  <Page>
    <div class="column">
      <header>
        <hgroup>
          <h1><bdi>{head.name}</bdi></h1>
          <p class="soft">{describeEvent(head)}</p>
        </hgroup>
        <Status {event} />
      </header>

      <div class={['halves', { wide: hasBracket && head.status !== 'waiting' }]}>
        <div class="column">
          {#if head.status === 'finished' && event.standings.some((row) => !head.trial || row.points > 0)}
            <section class="card panel"><Podium {event} /></section>
          {/if}
          <OwnCard {event} {racer} />
          {#if role.isOrganiser}<Controls {event} />{/if}
          {#if isInviting && head.status === 'waiting'}
            <section class="card panel">
              <Invitation
                title={t('eventCode')}
                advice={t('inviteAdvice')}
                code={head.code}
                path="e/{head.code}"
                message={head.name}
              />
              {#if head.allowsBots}<BringBot game={head.game} to="event" code={head.code} />{/if}
            </section>
          {/if}
        </div>

        <section class="card panel">
          {#if head.status === 'waiting'}
            {#if event.standings.length > 0}<h2>
                {t('players', { count: event.standings.length })}
              </h2>{/if}
          {:else}
            <Choice
              label={t('show')}
              isStacked
              isUnlabelled
              options={[
                ['standings', t('standings')],
                [
                  'matches',
                  t(hasBracket ? 'bracket' : head.format === 'race' ? 'runs' : 'matches'),
                ],
              ]}
              bind:value={tab}
            />
          {/if}
          {#if event.standings.length === 0}
            <Empty>{t('noPlayers')}</Empty>
          {:else if tab === 'standings' || head.status === 'waiting'}
            <Standings {event} rows={event.standings} onpick={(player) => (shownPlayer = player)} />
          {:else if hasBracket}
            {#if onedit}<p class="soft small">{t('editAdvice')}</p>{/if}
            <!-- svelte-ignore a11y_no_noninteractive_tabindex (Keys must be able to scroll it.) -->
            <div
              class="scroller"
              role="group"
              tabindex="0"
              aria-label={t('bracket')}
              {@attach showRound}
            >
              <Bracket {event} {onedit} />
            </div>
          {:else}
            <Matches {event} {onedit} />
          {/if}
          {#if head.status !== 'waiting'}
            <div class="buttons">
              <a class="button" href={apiUrl(`events/${head.code}/standings.csv`).href} download>
                <Icon name="download" />{t('csv')}
              </a>
              {#if !role.isOrganiser}
                <a class="button" href="screen/{head.code}" target="_blank">
                  <Icon name="eye" />{t('projector')}
                </a>
              {/if}
            </div>
          {/if}
        </section>
      </div>
    </div>
  </Page>

  {#if shownPlayer !== undefined && event.rowOf(shownPlayer)}
    <PlayerDialog {event} player={shownPlayer} onclose={() => (shownPlayer = undefined)} />
  {/if}
  {#if edited}
    <ResultDialog {event} pairing={edited} onclose={() => (editedId = undefined)} />
  {/if}
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  .halves {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 7fr);
    gap: var(--space-4);
    align-items: start;
  }

  .halves:has(> .column:not(:has(*))) {
    grid-template-columns: minmax(0, 1fr);
    row-gap: 0;
  }

  :global(:root:has(.halves.wide)) {
    --page-width: 84rem;
  }

  .wide {
    grid-template-columns: minmax(0, 22rem) minmax(0, 1fr);
  }

  .scroller {
    position: relative;
    overflow-x: auto;
  }

  @media (width < 52rem) {
    .halves {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
