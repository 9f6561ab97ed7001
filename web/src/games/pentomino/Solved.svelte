<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import { me } from '../../lib/net/me.svelte';
  import { verdictOf, watchDelivery } from '../../lib/net/outbox/watch.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { findListed, hrefOf, levelAfter } from './catalogue';
  import { bestOf, describeFound } from './collection';
  import { noteSolved } from './daily';
  import { today } from '../../features/shell/days';
  import Picture from './Picture.svelte';
  import type { Outcome, PuzzleSession } from './session.svelte';
  import { formatTime, t } from './text';

  interface Props {
    session: PuzzleSession;
    outcome: Outcome;
    onagain: () => void;
    onreview: () => void;
    onclose: () => void;
  }
  const { session, outcome, onagain, onreview, onclose }: Props = $props();

  const { layout, view } = $derived(session.controller);
  const next = $derived(levelAfter(layout.link));
  const best = $derived(bestOf(layout.link));
  const isDaily = $derived(outcome.day !== undefined);
  const delivery = watchDelivery(() => outcome.record);
  const answer = $derived(delivery.current?.round?.answer);
  const verdict = $derived.by(() => {
    if (view.isAssisted) return t('notRanked');
    const verdict = verdictOf(delivery.current);
    if (verdict === 'best') return t(outcome.day === today() ? 'ranked' : 'rankedEarlier');
    return verdict === 'noTicket' ? t('notRanked') : shared(`verdict.${verdict}`);
  });

  $effect(() => {
    if (outcome.day && answer?.verdict === 'best') noteSolved(outcome.day, answer.value);
  });
</script>

<Dialog title={t('solved')} oncancel={onclose} isClosable={false} ignoresStrayInput>
  <div class="result">
    <Picture board={layout.board} pieces={layout.pieces} laid={[...layout.fixed, ...view.placed]} />
    <div>
      <strong>{formatTime(answer?.value ?? outcome.millis)}</strong>
      {#if view.isAssisted}<p class="soft">{t('withHelp')}</p>{/if}
      {#if outcome.isBest}
        <mark>{shared('newBest')}</mark>
      {:else if best !== undefined && best !== outcome.millis}
        <p class="soft">{t('best', { time: formatTime(best) })}</p>
      {/if}
    </div>
  </div>
  {#if isDaily}
    <p role="status">
      {#if me.registered || view.isAssisted}
        {verdict} <a class="link" href="rankings?game=pentomino">{shared('rankings')}</a>
      {:else}
        <a class="link" href="account">{t('logInToRank')}</a>
      {/if}
    </p>
  {:else}
    <p>
      {t(outcome.isNew ? 'newSolution' : 'knownSolution')}<br />
      <b>{describeFound(layout.link, findListed(({ link }) => link === layout.link)?.distinct)}</b>
    </p>
  {/if}
  {#if next}
    <a class="button primary" href={hrefOf(next)}><Icon name="play" />{t('nextLevel')}</a>
  {:else if !isDaily}
    <button class="button primary" onclick={onagain}>
      <Icon name="retry" />{shared('playAgain')}
    </button>
  {/if}
  {#if !isDaily}<button class="button" onclick={onclose}>{t('keepLooking')}</button>{/if}
  <div class="buttons">
    <button class="button" onclick={onreview}>{shared('review')}</button>
    <a class="button" href="r/{outcome.record}">{shared('replay')}</a>
    <a class={['button', { primary: isDaily }]} href="pentomino">{shared('quit')}</a>
  </div>
</Dialog>

<style>
  .result {
    display: grid;
    grid-template: min(9rem, 24dvh) / minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
    text-align: center;
  }

  strong {
    display: block;
    font-size: 2.6rem;
  }

  p {
    text-align: center;
  }

  b {
    font-weight: 600;
  }
</style>
