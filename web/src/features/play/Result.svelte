<!-- The result dialog, shown after a match and between stages. -->
<script lang="ts" generics="Stats">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n';
  import { navigate } from '../../lib/router/router.svelte';
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import KeyCap from '../../lib/input/KeyCap.svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import { formatDuration } from './clock';
  import { formatFigure, formatScore, type Figure } from './figures';
  import { rival, seatNames } from './names';
  import type { Recorder } from './recorder.svelte';
  import RunVerdict from './RunVerdict.svelte';
  import { rivals } from '../../lib/ui/avatars';
  import { lessonHref } from '../shell/opening';
  import type { FrameView } from './boardSource.svelte';
  import { stagesQuery } from './modes';
  import type { LocalSession } from './session.svelte';
  import { lateScenes } from './staging/lateScenes.svelte';
  import Finale from './staging/Finale.svelte';

  interface Props {
    session: LocalSession<FrameView, unknown, Stats>;
    figures: Figure<Stats>[];
    isBest: boolean;
    recorder: Recorder;
    /** Describes what leaving would lose. */
    quitWarning?: string;
    /** The code of the key that plays again, if the game has one. */
    againKey?: string;
    /** The game's own part, under the figures. */
    children?: Snippet;
    onretry: () => void;
    onundo?: () => void;
  }
  const {
    session,
    figures,
    isBest,
    recorder,
    quitWarning,
    againKey,
    children,
    onretry,
    onundo,
  }: Props = $props();

  /** A player who loses each round this quickly, and scores this little, may not know the game. */
  const QUICK_LOSS = { frames: 60 * 60, score: 500 };

  const { standing, deadHeat } = $derived(session);
  const { game, config } = $derived(session.setup);
  const { kind } = $derived(config.mode);
  const isContinued = $derived(config.mode.kind === 'stages' && config.mode.skipped > 0);
  const winner = $derived(standing.outcome?.winner ?? null);
  const stage = $derived(standing.round);
  const own = $derived(standing.seats[0]);
  const time = $derived(own?.time ?? null);
  const isUnfinished = $derived(recorder.isRace && time === null);
  // In stages the rival changes, so only the player's figures are shown.
  const seats = $derived(kind === 'stages' ? standing.seats.slice(0, 1) : standing.seats);
  const names = $derived(seatNames(seats));

  const title = $derived.by(() => {
    if (!standing.isOver) return t('stageClear', { stage });
    if (kind === 'trial' && !own?.hasLost) return t('finished');
    if (winner === null || kind === 'stages') return t('gameOver');
    if (kind === 'free' && winner === 0) return t('youWin');
    return t('winner', { name: names[winner] ?? '' });
  });

  const rows = $derived.by(() => {
    const rows = figures.map(([label, figure]) => ({
      label: label(),
      values: seats.map((seat) => figure(seat.stats)),
    }));
    const wins = { label: t('roundsWon'), values: seats.map((seat) => seat.wins) };
    const score = { label: t('lastScore'), values: seats.map((seat) => seat.score) };
    const all = standing.firstTo === null ? rows : [wins, score, ...rows];
    return all.filter(({ values }) => values.some((value) => Number(value) !== 0));
  });

  const isLoss = $derived(
    kind === 'trial' ? !!own?.hasLost : ['stages', 'free'].includes(kind) && winner !== 0,
  );
  const isQuickLoss = $derived(
    isLoss &&
      !onundo &&
      standing.frames < QUICK_LOSS.frames * standing.round &&
      (own?.score ?? 0) < QUICK_LOSS.score &&
      !isContinued,
  );

  const cast = $derived.by(() => {
    const first = isLoss ? 0 : (winner ?? 0);
    const [hero, rival] = [first, 1 - first].map((seat) => session.seats[seat]);
    return hero && !onundo ? { hero, rival, isWin: !isLoss } : undefined;
  });

  const Ending = lateScenes()?.Ending;
  let hasSeenEnding = $state(false);
  const isEnding = $derived(
    kind === 'stages' && winner === 0 && stage === rivals.length && !hasSeenEnding,
  );

  /** Starts a run from that stage. */
  function runFrom(first: number) {
    if (config.mode.kind === 'stages' && config.mode.skipped + 1 === first)
      session.restart({ samePieces: false });
    else navigate(`${game}?${stagesQuery(first)}`, { replace: true });
  }
</script>

{#if isEnding && Ending}<Ending ondone={() => (hasSeenEnding = true)} />{:else}
  <Finale {title} {cast}>
    <Dialog
      {title}
      isClosable={false}
      ignoresStrayInput
      oncancel={() => standing.isOver && navigate(game)}
    >
      {#if deadHeat}<p class="note soft">{t(`deadHeat.${deadHeat}`)}</p>{/if}
      <div class="result">
        {#if standing.firstTo === null && !isUnfinished}
          <p class="total">
            {#if time ?? own?.score}<span class="soft">{t(time === null ? 'score' : 'time')}</span>
              <strong>{formatScore(time ?? own?.score ?? 0, time !== null)}</strong>{/if}
            {#if standing.isOver && isBest}<mark>{t('newBest')}</mark>{/if}
            {#if standing.isOver && kind === 'stages'}
              {#if stage > 1}<span>{t('reachedStage', { stage })}</span>{/if}
            {:else if kind === 'trial'}
              <RunVerdict {recorder} />
            {/if}
          </p>
        {/if}

        <table>
          {#if seats.length > 1}
            <thead>
              <tr>
                <td></td>
                {#each session.seats as { level, avatar }, seat (seat)}
                  <th scope="col">
                    <div class="face">
                      <Avatar {level} {avatar} mood={seat === winner ? 'happy' : 'beaten'} />
                    </div>
                    <bdi>{names[seat]}</bdi>
                  </th>
                {/each}
              </tr>
            </thead>
          {/if}
          <tbody>
            {#each rows as { label, values } (label)}
              <tr>
                <th scope="row">{label}</th>
                {#each values as value, seat (seat)}<td>{formatFigure(value)}</td>{/each}
              </tr>
            {/each}
            {#if time === null}<tr>
                <th scope="row">{t('time')}</th>
                <td colspan={seats.length}>{formatDuration(standing.frames)}</td>
              </tr>{/if}
          </tbody>
        </table>
        {@render children?.()}

        {#if !standing.isOver && standing.nextLevel}
          {const level = $derived(standing.nextLevel)}
          <div class="coming">
            <div class="face"><Avatar {level} /></div>
            <p>
              <strong>{t('upNext', { name: rival(level).name })}</strong>
              <span>
                {level === standing.seats[1]?.level ? t('fasterNow') : rival(level).about}
              </span>
            </p>
          </div>
        {/if}

        <div class="actions result-actions">
          {#if standing.isOver && kind === 'stages' && stage > 1}
            <button class="button primary" onclick={() => runFrom(stage)}>
              <Icon name="retry" />{t('rematch', { name: session.seats[1]?.name ?? '' })}
            </button>
            <p class="note soft small">{t('continuedAdvice')}</p>
            <button class="button" onclick={() => runFrom(1)}>{t('fromTheStart')}</button>
          {:else if standing.isOver}
            <button class="button primary" onclick={onretry}>
              <Icon name="retry" />{t('playAgain')}
              <KeyCap code={againKey} />
            </button>
          {:else}
            <button class="button primary" onclick={() => session.nextRound()}>
              <Icon name="play" />{t('nextStage')}
            </button>
          {/if}
          {#if onundo}
            <button class="button" onclick={onundo}><Icon name="undo" />{t('undo')}</button>
          {/if}
          <div class="exits">
            {#if standing.isOver && isQuickLoss}
              <a class="button" href={lessonHref(game)}><Icon name="bulb" />{t('lesson')}</a>
            {:else if standing.isOver && recorder.lastId}
              <a class="button" href="r/{recorder.lastId}?review">{t('review')}</a>
              <a class="button" href="r/{recorder.lastId}">{t('replay')}</a>
            {/if}
            <ConfirmButton label={t('quit')} warning={quitWarning} href={game} />
          </div>
        </div>
      </div>
    </Dialog>
  </Finale>{/if}

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .note {
    text-align: center;
  }

  .total {
    display: grid;
    gap: var(--space-1);
    justify-items: center;
    text-align: center;
  }

  .total strong {
    font-size: 2.8rem;
    line-height: 1;
  }

  mark {
    rotate: -3deg;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  tbody tr {
    border-top: 2px dotted var(--line);
  }

  tr > :first-child {
    width: 46%;
  }

  th,
  td {
    padding: var(--space-1) 0;
    overflow: hidden;
    font-weight: 600;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  table:not(:has(thead)) td {
    text-align: right;
  }

  tbody th {
    color: var(--ink-soft);
    font-weight: inherit;
    text-align: left;
  }

  .face {
    flex: none;
    width: 4rem;
    margin: var(--space-1) auto;
  }

  .coming {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius-m);
    background: var(--sunken);
  }

  .coming p {
    display: grid;
    flex: 1;
  }

  .coming span {
    font-size: var(--text-s);
  }

  .exits {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  .exits > :global(.button) {
    flex: auto;
  }

  @media (height < 52rem) {
    .result {
      gap: var(--space-3);
    }

    th,
    td {
      padding: 0.05rem 0;
    }
  }

  /* On a phone in landscape, the figures go beside the rest. */
  @media (height < 32rem) and (orientation: landscape) {
    .result {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      gap: 0 var(--space-5);
      font-size: var(--text-s);
    }

    table {
      grid-area: 1 / 1 / 4;
      align-self: start;
    }

    .total {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1) var(--space-3);
      align-items: baseline;
      justify-content: center;
    }

    .total strong {
      font-size: 2rem;
    }

    .coming {
      margin-top: var(--space-2);
    }

    .face {
      width: 2.4rem;
    }

    .actions {
      grid-area: 3 / 2;
      align-content: end;
      margin-block: 0;
      padding-bottom: 0;
    }
  }
</style>
