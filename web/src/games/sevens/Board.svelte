<!-- The four rows of laid cards, as large as their parent allows. -->
<script lang="ts">
  import type { Affordances } from '$generated/types/sevens/Affordances';
  import Card from './Card.svelte';
  import {
    indexOf,
    isRed,
    JOKER,
    rankOf,
    RANKS,
    SUIT_PATHS,
    suitOf,
    SUITS,
    type Suit,
  } from './cards';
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

  const SEVEN = 6;
  const columnOf = (card: string) => rankOf(card) - 1;

  /**
   * Returns where the joker's target starts in its row, as a CSS length. A target that is wider than
   * its place grows away from the 7. It stays in the row, and clear of the row's other target.
   */
  function targetStart(card: string): string {
    const edge = (column: number) => `${column} * var(--width)`;
    const column = columnOf(card);
    const wanted = column < SEVEN ? `${edge(column + 1)} - var(--target)` : edge(column);
    const last = `${edge(RANKS.length)} - var(--target)`;
    const other = offered.find((place) => place !== card && suitOf(place) === suitOf(card));
    if (!other) return `clamp(0px, ${wanted}, ${last})`;
    const between = edge((column + columnOf(other) + 1) / 2);
    return column < columnOf(other)
      ? `clamp(0px, min(${wanted}, ${between} - var(--target)), ${last} - var(--target))`
      : `clamp(var(--target), max(${wanted}, ${between}), ${last})`;
  }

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

{#snippet label(card: string, suit: Suit)}
  <svg viewBox="0 0 44 64" aria-hidden="true">
    <text x="22" y="29">{indexOf(card)}</text>
    <path d={SUIT_PATHS[suit]} transform="translate(22 44) scale(.7)" />
  </svg>
{/snippet}

<ul aria-label={t('table')} data-board>
  {#each SUITS as suit (suit)}
    <li>
      <span class="unseen">{describe(suit)}</span>
      {#each RANKS.map((rank) => suit + rank) as card (card)}
        <div
          class={['place', { open: places.includes(card), aimed: card === aimed }]}
          data-place={card}
        >
          {@render label(card, suit)}
          {#if table.includes(card)}
            <span class={['laid', { island: islands.includes(card) }]} data-laid={card}>
              <Card {card} isDimmed={islands.includes(card)} />
            </span>
          {:else if offered.includes(card)}
            <button
              aria-label={t('jokerOn', { card: cardName(card) })}
              class={{ red: isRed(card) }}
              style:left="calc({targetStart(card)} - {columnOf(card)} * var(--width) - var(--gap) / 2)"
              data-choice
              onclick={() => onplace?.(card)}
            >
              {@render label(card, suit)}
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
    --target: max(var(--width), var(--touch-target));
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

  .open > svg {
    outline: 2px dashed var(--white);
    outline-offset: -2px;
    opacity: 0.7;
  }

  .laid {
    z-index: 1;
    transition: rotate 300ms;
  }

  /* This marks a card that is not yet connected to its run. */
  .island {
    outline: 2px dotted var(--cyan);
    outline-offset: 2px;
    rotate: 6deg;
    scale: 0.8;
  }

  .aimed {
    box-shadow:
      0 0 0 3px var(--yellow),
      0 0 1rem 3px var(--yellow);
  }

  /* The button takes in the gaps around its place, and what is drawn in it leaves them free. */
  .place > button {
    top: calc(-0.75 * var(--gap));
    z-index: 2;
    width: var(--target);
    height: calc(100% + 1.5 * var(--gap));
    border-radius: var(--radius-s);
    animation: pop-in 250ms var(--bounce);
  }

  button > * {
    position: absolute;
    inset: calc(0.75 * var(--gap)) calc(var(--gap) / 2);
    width: calc(100% - var(--gap));
    height: calc(100% - 1.5 * var(--gap));
  }

  button svg {
    border: 2px solid var(--white);
    border-radius: 0.4rem;
    background: var(--yellow);
    box-shadow: 0 0 0.6rem var(--yellow);
    fill: var(--outline);
    opacity: 1;
  }

  button.red svg {
    fill: var(--accent-edge);
  }

  button text {
    font-size: 26px;
  }

  .place > .preview {
    opacity: 0.65;
  }

  button .preview {
    opacity: 0;
  }

  @media (hover: hover) {
    button:hover .preview {
      opacity: 1;
    }
  }
</style>
