<!-- A knockout's rounds side by side, with the winners so far written into those still to come. -->
<script lang="ts">
  import type { EventPairing } from '$generated/types/EventPairing';
  import type { LiveEvent } from './event.svelte';
  import PairingCard from './PairingCard.svelte';
  import { roundTitle, t } from './text';
  import Name from '../../lib/ui/Name.svelte';

  interface Props {
    event: LiveEvent;
    /** A projector shows some rounds, and one of so many equal parts of them. */
    view?: { firstRound: number; rounds: number; part: number; parts: number };
    onedit?: (id: number) => void;
  }
  const { event, view, onedit }: Props = $props();

  /** A pairing, or those who are known to be in one that has not been made yet. */
  type Slot = EventPairing | (number | undefined)[];

  const { head } = $derived(event);
  const third = $derived(event.pairings.find((pairing) => pairing.isForThirdPlace));
  const winnerOf = (slot?: Slot) =>
    slot && 'id' in slot ? slot.numbers[slot.winner ?? -1] : undefined;

  const columns = $derived.by(() => {
    const all: { round: number; slots: Slot[] }[] = [];
    for (let round = 1; round <= (head.table ? head.round : (head.rounds ?? 0)); round++) {
      const before = all.at(-1)?.slots ?? [];
      const paired = event.pairings.filter((one) => one.round === round && one !== third);
      const coming = Array.from({ length: before.length / 2 }, (_, at) => [
        winnerOf(before[2 * at]),
        winnerOf(before[2 * at + 1]),
      ]);
      all.push({ round, slots: paired.length > 0 ? paired : coming });
    }
    if (!view) return all;
    return all
      .slice(view.firstRound - 1, view.firstRound - 1 + view.rounds)
      .map(({ round, slots }) => {
        const size = slots.length / view.parts;
        return { round, slots: slots.slice(view.part * size, (view.part + 1) * size) };
      });
  });
</script>

<div class={['bracket', { joined: !head.table }]}>
  {#each columns as { round, slots } (round)}
    <section>
      <h2>{roundTitle(head, round)}</h2>
      <ol>
        {#each slots as slot, at (at)}
          <li>
            {#if 'id' in slot}
              <PairingCard {event} pairing={slot} isStill={!!view} {onedit} />
            {:else}
              <div class="coming">
                {#each slot as player, line (line)}
                  <bdi><Name text={player === undefined ? '\u00a0' : event.nameOf(player)} /></bdi>
                {/each}
              </div>
            {/if}
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>
{#if third}
  <div class="third">
    <h2>{t('thirdPlace')}</h2>
    <PairingCard {event} pairing={third} isStill={!!view} {onedit} />
  </div>
{/if}

<style>
  .bracket {
    --gap: 1.2em;
    display: grid;
    grid-auto-columns: minmax(var(--column, 9.5em), 1fr);
    grid-auto-flow: column;
    gap: var(--gap);
  }

  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }

  h2 {
    margin-bottom: 0.3em;
    color: var(--ink-soft);
    font-size: 0.85em;
    text-align: center;
  }

  ol {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: minmax(0, 1fr);
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    padding-block: var(--slot-gap, 0.2em);
  }

  /* Each two matches are joined by a fork, whose stem leads to the next. */
  .joined section:not(:last-child) li:nth-child(odd)::after,
  .joined section:not(:first-child) li::before {
    position: absolute;
    top: 50%;
    width: calc(var(--gap) / 2);
    border: 0 solid var(--line);
    content: '';
  }

  .joined section:not(:last-child) li:nth-child(odd)::after {
    left: 100%;
    height: 100%;
    border-width: 0.15em 0.15em 0.15em 0;
    border-radius: 0 0.4em 0.4em 0;
  }

  .joined section:not(:first-child) li::before {
    right: 100%;
    border-top-width: 0.15em;
  }

  .coming {
    display: grid;
    width: 100%;
    padding: 0.25em 0.7em;
    border: 0.12em dashed var(--line);
    border-radius: 0.7em;
    line-height: var(--pairing-line, 1.5);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .third {
    max-width: 14em;
    margin: 0.6em auto 0;
    width: 100%;
  }
</style>
