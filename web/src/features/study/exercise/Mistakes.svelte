<!-- The queue of one's own mistakes. One that is solved leaves it, and one that is skipped goes to its end. -->
<script lang="ts">
  import Notice from '../../../lib/ui/Notice.svelte';
  import Page from '../../shell/Page.svelte';
  import { route } from '../../../lib/router/router.svelte';
  import { mistakes } from '../saved';
  import { t } from '../text';
  import Exercise from './Exercise.svelte';

  const [from, game, kind] = ['from', 'game', 'kind'].map((name) => route.query.get(name));
  const isFromReview = from?.startsWith('r/');
  const backHref = from && isFromReview ? from : kind ? 'progress' : 'study';

  let current = $state.raw(first());

  function first() {
    const wanted = mistakes.all.filter(
      (one) => (!kind || one.kind === kind) && (!game || one.game === game),
    );
    return wanted[0] && { ...wanted[0], left: wanted.length };
  }

  function remove() {
    const others = mistakes.all.filter(({ decision }) => decision !== current?.decision);
    const removed = mistakes.all.filter((one) => !others.includes(one));
    mistakes.all = others;
    return removed;
  }

  function next() {
    const skipped = remove();
    mistakes.all.push(...skipped);
    current = first();
  }

  function parsed(text: string): object {
    try {
      return JSON.parse(text);
    } catch {
      return {};
    }
  }
</script>

{#if current}
  {#key current}
    <Exercise
      assignment={{
        game: current.game,
        exercise: { mistake: parsed(current.decision) },
        title: t('mistakesLeft', { count: current.left }),
        backHref,
        next,
        onsolved: remove,
      }}
    />
  {/key}
{:else}
  <Page>
    <Notice title={t('noMistakes')} advice={t('mistakesAdvice')}>
      <a class="button primary" href="records?show=device">{t('pickAGame')}</a>
      {#if isFromReview}<a class="button" href={backHref}>{t('backToReview')}</a>{/if}
    </Notice>
  </Page>
{/if}
