<!-- Chooses a deal by its number or its opening pairs, and any rival. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import RivalField from '../../../../features/study/RivalField.svelte';
  import { t as shared } from '../../../../lib/i18n';
  import { navigate, withQuery } from '../../../../lib/router/router.svelte';
  import Dialog from '../../../../lib/ui/Dialog.svelte';
  import Icon from '../../../../lib/ui/Icon.svelte';
  import { ask, call } from '../calls';
  import Piece from '../Piece.svelte';
  import { explain, t } from '../text';
  import { randomDeal, readDeal } from './deals';

  const props: { deal: number; level: number; onclose: () => void } = $props();

  const PAIRS_SHOWN = 10;

  let deal = $state(untrack(() => props.deal));
  let level = $state(untrack(() => props.level));
  let typed = $state('');
  /** The text that led to the deal on show. */
  let searched = '';
  let notice: string | undefined = $state();

  /** Finding the same opening again gives the next deal that has it. Returns whether one was found. */
  async function find(): Promise<boolean> {
    const text = typed.normalize('NFKC');
    notice = t('thinking');
    try {
      const found = /\d/.test(text) ? readDeal(text) : await ask('dealWithOpening', text, deal);
      deal = found ?? deal;
      notice = typeof found === 'number' ? undefined : t('noDeal');
    } catch (error) {
      notice = explain(error);
    }
    if (notice === undefined) searched = typed;
    return notice === undefined;
  }

  async function start() {
    if (typed.trim() && typed !== searched && !(await find())) return;
    navigate(withQuery({ deal: String(deal), level: level ? String(level) : '' }), {
      replace: true,
    });
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void find();
  }
</script>

<Dialog title={t('chooseDeal')} oncancel={props.onclose}>
  <form class="row" {onsubmit}>
    <input
      class="field"
      required
      aria-label={t('dealField')}
      placeholder={t('dealField')}
      autocomplete="off"
      spellcheck="false"
      bind:value={typed}
    />
    <button class="button">{t('findDeal')}</button>
  </form>
  <p class="soft small" role="status">{notice ?? t('dealAdvice')}</p>
  <div class="row">
    <h3>{t('dealTitle', { deal })}</h3>
    <button class="button" onclick={() => ([deal, typed] = [randomDeal(), ''])}>
      <Icon name="shuffle" />{t('anyDeal')}
    </button>
  </div>
  <ol>
    {#each call('dealPairs', deal).slice(0, PAIRS_SHOWN) as piece, index (index)}<li>
        <Piece {piece} />
      </li>{/each}
  </ol>
  <RivalField label={t('raceEngine')} bind:level />
  <button class="button primary" onclick={start}><Icon name="play" />{shared('start')}</button>
</Dialog>

<style>
  input {
    flex: 1;
    min-width: 0;
  }

  ol {
    display: flex;
    justify-content: space-between;
    font-size: 1.4em;
  }
</style>
