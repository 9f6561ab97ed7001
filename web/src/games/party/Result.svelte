<!-- The places at the end of a party's match. -->
<script lang="ts">
  import type { FrameView } from '../../features/play/boardSource.svelte';
  import { formatFigure } from '../../features/play/figures';
  import { seatUi } from '../../features/play/party/seatUi';
  import { placeName } from '../../features/play/party/text';
  import type { Recorder } from '../../features/play/recorder.svelte';
  import type { LocalSession } from '../../features/play/session.svelte';
  import { teamColour, teamLetter, teamName } from '../../features/play/teams';
  import Finale from '../../features/play/staging/Finale.svelte';
  import { t as shared } from '../../lib/i18n';
  import { navigate } from '../../lib/router/router.svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { t } from './text';

  interface Props {
    /** Each seat's statistics are under the id of its game. */
    session: LocalSession<FrameView, unknown, Record<string, unknown>>;
    recorder: Recorder;
    onretry: () => void;
  }
  const { session, recorder, onretry }: Props = $props();

  const { standing } = $derived(session);
  const hasRounds = $derived(standing.round > 1);

  const rows = $derived(
    standing.seats
      .map(({ wins, points, stats, level }, seat) => {
        const game = session.games[seat] ?? '';
        const figures = seatUi(game)
          .headlines.slice(0, 2)
          .map(([label, figure]) => [label(), formatFigure(figure(stats[game]))] as const)
          .filter(([, figure]) => Number(figure) !== 0);
        const { name = '', isOwn = false } = session.seats[seat] ?? {};
        const [place, team] = [standing.places[seat] ?? 0, session.crowd[seat]?.team ?? null];
        return { seat, place, name, isOwn, level, team, wins, points, figures };
      })
      .sort((a, b) => a.place - b.place),
  );

  const title = $derived.by(() => {
    const winners = rows.filter(({ place }) => place === 1);
    const { team = null, name = '' } = winners[0] ?? {};
    const [only, second] = rows.filter(({ isOwn }) => isOwn);
    if (team === null && only?.place === 1 && !second) return shared('youWin');
    return shared('winner', { name: team === null ? name : teamName(team) });
  });

  /** The scene is about the person who did best. */
  const cast = $derived.by(() => {
    const best = rows.find(({ isOwn }) => isOwn);
    const [hero, winner] = [best, rows[0]].map((row) => session.seats[row?.seat ?? -1]);
    const isWin = best?.place === 1;
    return hero && { hero, isWin, rival: isWin ? undefined : winner };
  });
</script>

<Finale {title} {cast}>
  <Dialog {title} isClosable={false} ignoresStrayInput oncancel={() => navigate('party')}>
    <table>
      <thead class="soft small">
        <tr>
          <th scope="col">{t('place')}</th>
          <th scope="col" class="who">{t('who')}</th>
          {#if hasRounds}
            <th scope="col">{t('wins')}</th>
            <th scope="col">{t('points')}</th>
          {/if}
        </tr>
      </thead>
      <tbody>
        {#each rows as { seat, place, name, isOwn, level, team, wins, points, figures } (seat)}
          <tr class={{ own: isOwn }}>
            <td>
              {#if place === 1}<mark>{placeName(1)}</mark>{:else}{placeName(place)}{/if}
            </td>
            <th scope="row" class="who">
              <div class="player">
                <div class="face">
                  <Avatar
                    {level}
                    avatar={session.seats[seat]?.avatar}
                    mood={place === 1 ? 'happy' : 'calm'}
                  />
                </div>
                {#if team !== null}
                  <span class="team" style:background={teamColour(team)} title={teamName(team)}>
                    {teamLetter(team)}
                  </span>
                {/if}
                <div class="words">
                  <bdi>{name}</bdi>
                  {#if !hasRounds}
                    <span class="soft">{figures.map((pair) => pair.join(' ')).join(' · ')}</span>
                  {/if}
                </div>
              </div>
            </th>
            {#if hasRounds}
              <td>{wins}</td>
              <td>{points}</td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>

    <div class="result-actions">
      <button class="button primary" onclick={onretry}>
        <Icon name="retry" />{shared('playAgain')}
      </button>
      <div class="buttons">
        {#if recorder.lastId}
          <a class="button" href="r/{recorder.lastId}?review">{shared('review')}</a>
          <a class="button" href="r/{recorder.lastId}">{shared('replay')}</a>
          {#if hasRounds}<a class="button" href="m/{recorder.matchId}">{t('wholeMatch')}</a>{/if}
        {/if}
        <a class="button" href="party">{t('changeSeats')}</a>
      </div>
    </div>
  </Dialog>
</Finale>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-weight: 600;
    text-align: center;
  }

  thead th {
    padding-inline: var(--space-1);
    font-weight: 450;
    white-space: nowrap;
  }

  tbody tr {
    border-top: 2px dotted var(--line);
  }

  td {
    padding-inline: var(--space-1);
    white-space: nowrap;
  }

  mark {
    padding-inline: 0.5em;
  }

  .own {
    background: var(--accent-wash);
  }

  .who {
    width: 100%;
    max-width: 0;
    padding: var(--space-1) var(--space-2);
    text-align: left;
  }

  .player {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .face {
    flex: none;
    width: 2rem;
  }

  .team {
    padding: 0 0.5em;
    border-radius: var(--radius-pill);
    color: var(--on-accent);
    font-size: var(--text-s);
  }

  .words {
    display: grid;
    font-weight: 600;
    line-height: 1.15;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .words .soft {
    font-size: 0.75rem;
    font-weight: 450;
  }

  .buttons {
    flex-wrap: wrap;
  }
</style>
