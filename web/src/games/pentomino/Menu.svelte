<!-- The game's menu: the classic board, the daily puzzle, the levels and the other boards. -->
<script lang="ts">
  import { daily } from '$generated/wasm/asobiba_wasm_pentomino';
  import { me } from '../../lib/net/me.svelte';
  import { t as shared } from '../../lib/i18n';
  import { unreadable } from '../../lib/storage/persisted.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { catalogue, hrefOf } from './catalogue';
  import { describeBest, describeFound, isSolved, solutionsOf } from './collection';
  import { askServer, begunAt, dailyHref, solveOf, unfinishedDays } from './daily';
  import { liveToday } from '../../features/shell/today.svelte';
  import { pentomino } from './game';
  import LazyDialog from '../../lib/ui/LazyDialog.svelte';
  import More from '../../lib/ui/More.svelte';
  import MenuTitle from '../../features/menu/MenuTitle.svelte';
  import Levels from './Levels.svelte';
  import { colourOf } from './outline';
  import Picture from './Picture.svelte';
  import { sample } from './sample';
  import { saves } from './saved';
  import { dailyTitle, formatTime, t, titleOf } from './text';
  import Thumbnail from './Thumbnail.svelte';

  const [classic, ...others] = catalogue().boards;
  const SHOWN_DAYS = 3;

  const day = $derived(liveToday());
  const dailyLink = $derived(daily(day));
  const dailySolve = $derived(solveOf(day, dailyLink));
  const earlierDays = $derived(unfinishedDays(day).slice(0, SHOWN_DAYS));

  $effect(() => void askServer('GET', day));

  let dialog: 'help' | 'collection' | undefined = $state();
  const onclose = () => (dialog = undefined);

  const startLabel = (link: string) =>
    saves.all.some((save) => save.link === link)
      ? t('resume')
      : shared(isSolved(link) ? 'playAgain' : 'start');
</script>

<div class="column">
  <MenuTitle game="pentomino" onhelp={() => (dialog = 'help')} />
  {#each ['saves', 'collection'] as const as name (name)}
    {#if unreadable.includes(`pentomino.${name}`)}
      <p class="card panel" role="alert">{t(`damaged.${name}`)}</p>
    {/if}
  {/each}

  <Levels />
  <div class="pair">
    {#if classic}
      <section class="card lead">
        <div class="thumbnail">
          {#if isSolved(classic.link)}
            <Thumbnail link={classic.link} key={solutionsOf(classic.link).at(-1)?.key} />
          {:else}
            <Picture {...sample} laid={sample.laid.slice(0, 5)} />
          {/if}
        </div>
        <h2>{titleOf(classic.name)}</h2>
        <p class="soft small">
          {t('classicAbout')}<br /><b>{describeFound(classic.link, classic.distinct)}</b>
          {describeBest(classic.link)}
        </p>
        <a class="button" href={hrefOf(classic)}>
          <Icon name="play" />{startLabel(classic.link)}
          <span class="unseen">{titleOf(classic.name)}</span>
        </a>
      </section>
    {/if}
    <section class="card lead">
      <div class="thumbnail">
        <!-- The daily puzzle is timed, so it is hidden until it is solved. -->
        {#if isSolved(dailyLink)}<Thumbnail
            link={dailyLink}
            key={solutionsOf(dailyLink)[0]?.key}
          />{:else}<strong aria-hidden="true">?</strong>{/if}
      </div>
      <h2>{pentomino.trials?.daily?.title()}</h2>
      <p class="soft small">
        {dailySolve
          ? t('dailySolved')
          : me.registered
            ? t('dailyRanked')
            : `${pentomino.trials?.daily?.about()} ${t('logInToRank')}`}
        {#if dailySolve}
          <b>{dailySolve.millis === undefined ? t('withHelp') : formatTime(dailySolve.millis)}</b>
        {/if}
        {#each earlierDays as earlier (earlier)}
          <br /><a class="link" href={dailyHref(earlier)}>{t('resume')}: {dailyTitle(earlier)}</a>
        {/each}
      </p>
      <a class="button" href="pentomino?mode=daily">
        <Icon name="play" />{dailySolve
          ? shared('playAgain')
          : begunAt(day)
            ? t('resume')
            : shared('start')}
        <span class="unseen">{pentomino.trials?.daily?.title()}</span>
      </a>
    </section>
  </div>

  <More name="pentomino" about="{t('boards')} · {t('collection')} · {t('editor')}">
    <div class="buttons wrapping">
      <button class="button" onclick={() => (dialog = 'collection')}>
        <Icon name="star" />{t('collection')}
      </button>
      <a class="button" href="pentomino?mode=editor"><Icon name="plus" />{t('editor')}</a>
      <a class="button" href="rankings?game=pentomino">
        <Icon name="trophy" />{shared('rankings')}
      </a>
    </div>
    <section class="card panel">
      <h2>{t('boards')}</h2>
      <ul class="boards">
        {#each others as board, at (board.name)}
          <li>
            <a href={hrefOf(board)}>
              <div style:--tint={colourOf(null, at)}>
                <Thumbnail link={board.link} key={solutionsOf(board.link).at(-1)?.key} />
              </div>
              <b>{titleOf(board.name)}</b>
              <span class="soft small">
                {describeFound(board.link, board.distinct)}<br />{describeBest(board.link)}
              </span>
            </a>
          </li>
        {/each}
      </ul>
    </section>
  </More>
</div>

{#if dialog === 'help'}<LazyDialog
    load={() => import('./HowToPlay.svelte')}
    {onclose}
  />{:else if dialog}<LazyDialog load={() => import('./Collection.svelte')} {onclose} />{/if}

<style>
  b {
    font-weight: 600;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: inherit;
  }

  .lead {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 2fr) minmax(0, 3.2fr);
    gap: var(--space-1) var(--space-4);
    padding: var(--space-4);
  }

  .lead h2 {
    color: var(--accent-text);
    font-size: 1.6rem;
  }

  .thumbnail {
    grid-row: span 3;
    align-self: center;
    aspect-ratio: 1;
  }

  .thumbnail strong {
    display: grid;
    place-items: center;
    height: 100%;
    border: 0.35rem solid var(--wood);
    border-radius: var(--radius-m);
    background: var(--box-floor);
    color: var(--accent-text);
    font-size: 5rem;
  }

  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: var(--space-2);
  }

  .boards a {
    display: grid;
    padding: var(--space-2);
    border-radius: var(--radius-m);
    text-align: center;
  }

  .boards div {
    --wood: color-mix(in oklab, var(--tint) 70%, var(--outline));
    --box-line: var(--tint);
    --box-floor: color-mix(in oklab, var(--tint) 60%, var(--white));
    margin-bottom: var(--space-1);
    height: 6rem;
  }

  li a:hover {
    outline: 3px solid var(--accent);
  }
</style>
