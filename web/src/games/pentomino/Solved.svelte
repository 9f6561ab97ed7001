<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { catalogue, findListed, hrefOf } from './catalogue';
  import { bestOf, describeFound } from './collection';
  import Picture from './Picture.svelte';
  import type { Outcome, PuzzleSession } from './session.svelte';
  import { formatTime, t } from './text';

  interface Props {
    session: PuzzleSession;
    outcome: Outcome;
    isDaily: boolean;
    onagain: () => void;
    onclose: () => void;
  }
  const { session, outcome, isDaily, onagain, onclose }: Props = $props();

  const { layout, view } = $derived(session.controller);
  const { levels } = catalogue();
  const level = $derived(levels.findIndex(({ link }) => link === layout.link));
  const next = $derived(level < 0 ? undefined : levels[level + 1]);
  const best = $derived(bestOf(layout.link));
  const verdict = $derived.by(() => {
    const { verdict } = session;
    if (verdict === 'pending' || verdict === 'unsent') return shared(`verdict.${verdict}`);
    return verdict ? t(verdict === 'best' ? 'ranked' : 'notRanked') : shared('verdict.guest');
  });
</script>

<Dialog title={t('solved')} oncancel={onclose} isClosable={false} ignoresStrayInput>
  <div class="result">
    <Picture board={layout.board} pieces={layout.pieces} laid={[...layout.fixed, ...view.placed]} />
    <div>
      <strong>{formatTime(outcome.millis)}</strong>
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
      {verdict} <a class="link" href="rankings?game=pentomino">{shared('rankings')}</a>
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
