<!-- A record's review, or a game that is taken over from it. -->
<script lang="ts">
  import { findGame, getGame } from '../shell/games';
  import { t as shared } from '../../lib/i18n';
  import Fetched from '../../lib/net/Fetched.svelte';
  import type { RecordSource } from '../records/source';
  import Notice from '../../lib/ui/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { loadStudy } from './calls';
  import BoardReview from './review/BoardReview.svelte';
  import { loadSubject } from './adapter';
  import { t } from './text';

  const { source }: { source: RecordSource } = $props();

  const { game } = $derived(source.overview);
  const takesOver = $derived(route.query.has('play'));

  async function loadTakeOver() {
    const [subject, { default: Play }] = await Promise.all([
      loadSubject(game),
      import('./takeOver/BoardTakeOver.svelte'),
      findGame(game)?.loadRules(),
      loadStudy(),
    ]);
    return { subject, Screen: Play };
  }

  async function load() {
    return takesOver ? loadTakeOver() : { subject: await loadSubject(game), Screen: BoardReview };
  }

  async function loadSevens() {
    const part = takesOver
      ? import('../../games/sevens/study/TakeOver.svelte')
      : import('../../games/sevens/study/Review.svelte');
    return (await Promise.all([part, getGame('sevens').loadRules()]))[0];
  }
</script>

{#snippet frame(notice: import('svelte').Snippet)}<Page>{@render notice()}</Page>{/snippet}

{#if findGame(game)?.isSolo}
  <Page>
    <Notice title={t('noReview')} advice={t('noReviewAdvice')}>
      <a class="button primary" href={route.path}>{shared('replay')}</a>
    </Notice>
  </Page>
{:else if game === 'sevens'}
  <Fetched load={loadSevens} {frame}>
    {#snippet children({ default: Screen })}<Screen {source} />{/snippet}
  </Fetched>
{:else}
  <Fetched {load} {frame}>
    {#snippet children({ subject, Screen })}<Screen {source} {subject} />{/snippet}
  </Fetched>
{/if}
