<!-- The four rows of laid cards, as large as their parent allows. -->
<script lang="ts">
  import type { Affordances } from '$generated/types/sevens/Affordances';
  import Card from './Card.svelte';
  import { indexOf, JOKER, RANKS, SUIT_PATHS, SUITS, type Suit } from './cards';
  import { cardName, listed, rankName, t } from './text';

  interface Props extends Pick<Affordances, 'places' | 'islands'> {
    table: string[];
    /** The place of the card that is pointed at. */
    aimed?: string;
    /** The places offered for the joker while the player chooses one. */
    offered?: string[];
    onplace?: (place: string) => void;
  }
  const { table, places, islands, aimed, offered = [], onplace }: Props = $props();

  function describe(suit: Suit): string {
    const within = (cards: string[]) =>
      listed(cards.filter((card) => card.startsWith(suit)).map(rankName));
    const laid = within(table.filter((card) => !islands.includes(card)));
    const parts = [
      t('row', { suit: t(`suit.${suit}`), laid }),
      within(islands) && t('row.islands', { cards: within(islands) }),
      within(places) && t('row.open', { cards: within(places) }),
    ];
    return parts.join(' ');
  }
</script>

<ul aria-label={t('table')} data-board>
  {#each SUITS as suit (suit)}
    <li>
      <span class="unseen">{describe(suit)}</span>
      {#each RANKS.map((rank) => suit + rank) as card (card)}
        <div
          class={['place', { open: places.includes(card), aimed: card === aimed }]}
          data-place={card}
        >
          <svg viewBox="0 0 44 64" aria-hidden="true">
            <text x="22" y="29">{indexOf(card)}</text>
            <path d={SUIT_PATHS[suit]} transform="translate(22 44) scale(.7)" />
          </svg>
          {#if table.includes(card)}
            <span class={['laid', { island: islands.includes(card) }]} data-laid={card}>
              <Card {card} />
            </span>
          {:else if offered.includes(card)}
            <button
              aria-label={t('jokerOn', { card: cardName(card) })}
              data-choice
              onclick={() => onplace?.(card)}
            >
              <span class="preview"><Card card={JOKER} /></span>
            </button>
          {:else if card === aimed}
            <span class="preview"><Card {card} /></span>
          {/if}
        </div>
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    --width: min(100cqw / 13, 100cqh / 4 / 1.36);
    --gap: max(2px, var(--width) * 0.06);
    display: grid;
    gap: calc(var(--gap) * 1.5);
  }

  li {
    display: flex;
    gap: var(--gap);
  }

  .place {
    position: relative;
    width: calc(var(--width) - var(--gap));
    height: calc(min(100cqh / 4, var(--width) * var(--tallest, 1.4)) - var(--gap) * 1.5);
    border-radius: 10% / 7%;
    background: var(--felt-hollow);
  }

  .place > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  svg {
    fill: var(--white);
    opacity: 0.17;
  }

  text {
    font-size: 20px;
    font-weight: 600;
    text-anchor: middle;
  }

  .open svg {
    outline: 2px dashed var(--white);
    outline-offset: -2px;
    opacity: 0.7;
  }

  .laid {
    z-index: 1;
    transition:
      rotate 300ms,
      filter 300ms;
  }

  /* This marks a card that is not yet connected to its run. */
  .island {
    outline: 2px dotted var(--cyan);
    outline-offset: 2px;
    filter: brightness(0.8);
    rotate: 6deg;
    scale: 0.8;
  }

  .aimed,
  button {
    box-shadow:
      0 0 0 3px var(--yellow),
      0 0 1rem 3px var(--yellow);
  }

  button {
    z-index: 2;
    animation: pop-in 250ms var(--bounce);
  }

  /* The touch target is wider than the place, unless the neighbouring place has a button too. */
  .place:not(:has(+ * button), :has(button) + *) button::after {
    position: absolute;
    inset: 0 -35%;
    content: '';
  }

  .preview {
    display: block;
    height: 100%;
    opacity: 0.65;
  }

  button:not(:hover, :focus-visible) .preview {
    opacity: 0;
  }
</style>
