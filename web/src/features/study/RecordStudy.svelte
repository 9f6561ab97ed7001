<!-- A record's review, or a game that is taken over from it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import { language } from '../../lib/i18n/translator';
  import Fetched from '../../lib/net/Fetched.svelte';
  import { route } from '../../lib/router/router.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import { excerptOf, firstSeat } from '../records/seats';
  import type { RecordSource } from '../records/source';
  import { allGames, getGame, withRules } from '../shell/games';
  import Page from '../shell/Page.svelte';
  import { loadAdapter, type BoardScreens, type OwnScreens, type StudyAdapter } from './adapter';
  import { loadStudyModule } from './calls';
  import BoardReview from './review/BoardReview.svelte';
  import { t } from './text';

  const { source: whole }: { source: RecordSource } = $props();

  const source = $derived(excerptOf(whole, firstSeat(whole)));
  const game = $derived(getGame(source.overview.game));
  const takesOver = $derived(route.query.has('play'));

  async function load(isTakeOver: boolean) {
    const study = await loadAdapter(game.id);
    if (!study) return undefined;
    return 'board' in study.screens
      ? loadBoardScreen(study, study.screens, isTakeOver)
      : loadOwnScreen(study, study.screens, isTakeOver);
  }

  async function loadBoardScreen(study: StudyAdapter, screens: BoardScreens, isTakeOver: boolean) {
    const loadTakeOver = () => import('./takeOver/BoardTakeOver.svelte');
    const [board, takeOver] = await Promise.all([
      screens.board(),
      isTakeOver ? withRules(game, loadTakeOver) : undefined,
      isTakeOver && loadStudyModule(),
    ]);
    return { study, board: board.default, BoardTakeOver: takeOver?.default };
  }

  async function loadOwnScreen(study: StudyAdapter, screens: OwnScreens, isTakeOver: boolean) {
    const page = isTakeOver && screens.takeOver ? screens.takeOver.page : screens.review;
    return { study, Screen: (await withRules(game, page)).default };
  }

  function reviewedGames(): string {
    const titles = allGames().flatMap(({ study, title }) => (study ? title() : []));
    return new Intl.ListFormat(language() === 'ja' ? 'ja' : 'en-GB').format(titles);
  }
</script>

{#snippet frame(notice: Snippet)}<Page>{@render notice()}</Page>{/snippet}

{#key source}
  <Fetched load={() => load(takesOver)} {frame}>
    {#snippet children(loaded)}
      {#if !loaded}
        <Page>
          <Notice title={t('noReview')} advice={t('noReviewAdvice', { games: reviewedGames() })}>
            <a class="button primary" href={route.path}>{shared('replay')}</a>
          </Notice>
        </Page>
      {:else if 'Screen' in loaded}
        <loaded.Screen {source} study={loaded.study} />
      {:else if loaded.BoardTakeOver}
        <loaded.BoardTakeOver {source} board={loaded.board} />
      {:else}
        <BoardReview {source} study={loaded.study} board={loaded.board} />
      {/if}
    {/snippet}
  </Fetched>
{/key}
