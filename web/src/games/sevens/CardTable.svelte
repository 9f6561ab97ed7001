<!-- Shows one game on the card table, to a player, to a spectator or in a replay. -->
<script lang="ts">
  import type { Affordances } from '$generated/types/sevens/Affordances';
  import type { View } from '$generated/types/sevens/View';
  import { affordances } from '$generated/wasm/asobiba_wasm_sevens';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Music from '../../lib/audio/Music.svelte';
  import { settings } from '../../lib/storage/settings';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { loadScenes } from '../../features/play/staging/lateScenes.svelte';
  import Board from './Board.svelte';
  import Card from './Card.svelte';
  import { JOKER } from './cards';
  import './felt.css';
  import { DEAL_MS, CardAnimations } from './cardAnimations';
  import Hand from './Hand.svelte';
  import Log from './Log.svelte';
  import Seat from './Seat.svelte';
  import { isTense, type SeatInfo } from './seatInfo';
  import { sounds } from './sounds';
  import { cardName, describeMove, finishers, listed, t } from './text';
  import { Turn } from './turn.svelte';
  import TurnControls from './TurnControls.svelte';

  interface Props {
    view: View;
    seatInfos: SeatInfo[];
    caption: string;
    /** The speed of the animations. At `Infinity` there are no animations and no sounds. */
    speed?: number;
    /** All players' hands, given in a replay or a puzzle. */
    openHands?: string[][];
    /** A card whose place is highlighted, as for a hint. */
    advised?: string;
    secondsLeft?: number;
    /** Set under a panel of instructions. An upright phone then leaves out all that it can. */
    isBrief?: boolean;
    /** Only a player has this, and not a spectator or a replay. */
    onmove?: (move: string) => void;
    buttons: Snippet;
    /** Replaces the pass button. */
    action?: Snippet;
    footer?: Snippet;
  }
  const {
    view,
    seatInfos,
    caption,
    speed = 1,
    openHands,
    advised,
    secondsLeft,
    isBrief = false,
    onmove,
    buttons,
    action,
    footer,
  }: Props = $props();

  const isSmall = new MediaQuery('(width < 50rem), (height < 40rem)');

  const isUpright = new MediaQuery('(width < 50rem) and (orientation: portrait)');
  const isTight = $derived(isBrief && isUpright.current);
  let root: HTMLElement;
  let animations: CardAnimations | undefined;
  let isDealing = $state(untrack(() => view.history.length === 0 && !openHands));
  let showsLog = $state(false);

  const moves = $derived(view.history.length);
  const isListed = $derived(openHands !== undefined && !onmove && isSmall.current);
  const own = $derived(isListed ? null : view.seat);
  const can: Affordances = $derived(JSON.parse(affordances(JSON.stringify(view))));
  const isOwnTurn = $derived(own !== null && view.turn === own && !isDealing);
  const turn = $derived(
    onmove && own !== null ? new Turn(view, can, isOwnTurn, onmove) : undefined,
  );
  /** The other seats, clockwise from the near side. */
  const others = $derived(
    [...view.players.keys()]
      .map((step) => ((own ?? -1) + 1 + step) % view.players.length)
      .filter((seat) => seat !== own),
  );
  const names = $derived(seatInfos.map(({ name }) => name));
  const lastMove = $derived(
    isDealing || (isBrief && moves === 0) ? '' : describeMove(view, moves - 1, names),
  );
  const prompt = $derived.by(() => {
    if (isDealing) return t('prompt.dealing');
    if (view.turn === null) return t('prompt.over');
    if (turn?.isOwn) return t(`prompt.${turn.prompt}`);
    const name = names[view.turn] ?? '';
    return name === t('you') ? t('prompt.turn') : t('prompt.other', { name });
  });

  onMount(() => {
    animations = new CardAnimations(root, () => speed);
    if (!isDealing) return;
    animations.deal(view);
    const timer = setTimeout(() => (isDealing = false), DEAL_MS / speed);
    return () => clearTimeout(timer);
  });

  let shownMoves = untrack(() => moves);
  $effect.pre(() => {
    if (moves !== shownMoves) animations?.noteHands();
  });
  $effect(() => {
    const isNext = moves === shownMoves + 1;
    shownMoves = moves;
    untrack(() => {
      const last = view.history.at(-1);
      if (!isNext || !last || speed === Infinity) return;
      animations?.move(last, view);
      if (finishers(view, moves - 1).length > 0) sounds.finished();
    });
  });
  $effect(() => {
    if (moves > view.players.length) loadScenes();
  });

  $effect(() => {
    if (isOwnTurn && onmove) sounds.ownTurn();
  });
</script>

<Music theme={() => import('./music')} isTense={isTense(view)} isOver={view.turn === null} />

{#snippet seatOf(seat: number)}
  {#if seatInfos[seat]}
    <Seat
      {view}
      {seat}
      seatInfo={seatInfos[seat]}
      passesLeft={can.passesLeft[seat] ?? 0}
      openHand={seat === own ? undefined : openHands?.[seat]}
      {secondsLeft}
    />
  {/if}
{/snippet}

<main
  class={['felt', { replay: openHands, listed: isListed || isTight, tight: isTight }]}
  data-moves={moves}
  bind:this={root}
>
  <header>
    <h1>{caption}</h1>
    <span class="log-button">
      <IconButton icon="history" label={t('log')} onclick={() => (showsLog = true)} />
    </span>
    {@render buttons()}
  </header>

  <ul class="others" aria-label={t('players')}>
    {#each others as seat (seat)}<li>{@render seatOf(seat)}</li>{/each}
  </ul>

  <div class="board">
    <Board
      table={view.table}
      places={isDealing ? [] : can.places}
      islands={can.islands}
      aimed={turn?.aimed ?? advised}
      offered={turn?.isPlacingJoker ? turn.jokerPlaces : []}
      onplace={(place) => turn?.placeJoker(place)}
    />
  </div>

  <p class="news" role="status">
    <span>{lastMove}</span>
    {#if turn?.isOwn && turn.prompt !== 'turn'}<span class="unseen">
        {t('prompt.turn')}.
      </span>{/if}
    <!--
      Screen readers skip other players' prompts, which would double what they say between turns.
    -->
    <strong
      class={{ own: turn?.isOwn }}
      aria-hidden={turn && !turn.isOwn && !turn.rejection && view.turn !== null}
    >
      {turn?.rejection ?? prompt}
    </strong>
    {#if turn?.isOwn && turn.playable.length > 0}
      <span class="unseen">
        {t('prompt.playable', { cards: listed(turn.playable.map(cardName)) })}
      </span>
    {/if}
  </p>

  {#if own !== null}
    <div class="near">
      <div class="own-seat">{@render seatOf(own)}</div>
      <Hand
        label={turn || names[own] === t('you')
          ? t('hand')
          : t('handOf', { name: names[own] ?? '' })}
        cards={view.hand}
        {turn}
      />
      <div class="action">
        {#if action}{@render action()}{:else if turn}<TurnControls {turn} />{/if}
      </div>
    </div>
  {/if}

  <aside aria-label={t('log')}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div tabindex="0"><Log {view} {seatInfos} {names} /></div>
    {#if turn && settings.keyHints}<p>{t('keys')}</p>{/if}
  </aside>

  {#if footer}<footer>{@render footer()}</footer>{/if}

  <span data-spare="back" hidden><Card /></span>
  <span data-spare={JOKER} hidden><Card card={JOKER} /></span>
</main>

{#if showsLog}
  <Dialog title={t('log')} shape="sheet" oncancel={() => (showsLog = false)}>
    <Log {view} {seatInfos} {names} />
  </Dialog>
{/if}

<style>
  /* The heading stays for screen readers. */
  .tight > header {
    height: 0;
    padding: 0;
    overflow: hidden;
  }

  .tight > header > :not(h1),
  .tight > .news > span:first-child {
    display: none;
  }

  .tight > .news {
    height: 2.4em;
  }
</style>
