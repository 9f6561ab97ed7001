<!-- The match of the best placed players, for as long as it lasts, or else the round's pairings. -->
<script lang="ts">
  import type { EventPairing } from '$generated/types/EventPairing';
  import { untrack } from 'svelte';
  import type { LiveEvent } from '../event.svelte';
  import PairingCard from '../PairingCard.svelte';
  import { isLive } from '../results';
  import { t } from '../text';
  import LiveMatch from './LiveMatch.svelte';
  import Name from '../../../lib/ui/Name.svelte';

  const { event, beat }: { event: LiveEvent; beat: number } = $props();

  /** A match that has ended stays for this long, so that the room sees who won. */
  const LINGER_MS = 2500;
  const STRIP = 3;
  const RUNNERS = 10;

  const { head } = $derived(event);
  let featured: string | undefined = $state();

  /** Matches between people come first. */
  function rank({ numbers, isForThirdPlace }: EventPairing): number {
    const rows = numbers.map((player) => event.rowOf(player));
    const total = rows.reduce((sum, row) => sum + (row?.place ?? 0) + (row?.cpu ? 1000 : 0), 0);
    return total / rows.length + (isForThirdPlace ? 5000 : 0);
  }

  const live = $derived(event.open.filter(isLive).sort((a, b) => rank(a) - rank(b)));
  const shown = $derived(event.pairings.find(({ room }) => room === featured));
  const isOn = $derived(live.some(({ room }) => room === featured));
  const hasLive = $derived(live.length > 0);

  $effect(() => {
    if (isOn || (!featured && !hasLive)) return;
    const timer = setTimeout(
      () => (featured = live[0]?.room ?? undefined),
      untrack(() => featured) ? LINGER_MS : 0,
    );
    return () => clearTimeout(timer);
  });

  function pageOf<Item>(items: Item[], size: number): Item[] {
    const page = beat % Math.ceil(items.length / size);
    return items.slice(page * size, (page + 1) * size);
  }

  /** A bracket shows its byes itself, and may have more of them than matches. */
  const isShownInRound = ({ round, decision }: EventPairing) =>
    round === head.round && !(decision === 'bye' && head.format === 'knockout');
  const round = $derived(
    head.format === 'arena' ? event.open : event.pairings.filter(isShownInRound),
  );
  const others = $derived(head.table ? [] : live.filter(({ room }) => room !== featured));
  const seconds = $derived(
    Math.ceil((Math.min(...event.open.map(({ startsAt }) => startsAt)) - event.now) / 1000),
  );
  const title = $derived.by(() => {
    if (head.pausedAt && event.isAtRest) return t('status.paused');
    if (event.open.length === 0)
      return t(head.status === 'finished' ? 'status.finished' : 'findingNext');
    if (seconds > 0) return t('startsIn', { seconds });
    return head.trial
      ? t('timeLeft', { time: event.timeUntil(head.endsAt ?? 0) })
      : t('waitingForPlayers');
  });
</script>

<div class="stage">
  {#if featured}
    {#if shown && !head.table}
      <h2 class="names">
        {#each shown.numbers as player, at (player)}{#if at > 0}<span class="soft">
              vs
            </span>{/if}<bdi><Name text={event.nameOf(player)} /></bdi>{/each}
      </h2>
    {/if}
    {#key featured}<LiveMatch code={featured} game={head.game} />{/key}
    {#if others.length > 0}
      <ul class="strip">
        {#each pageOf(others, STRIP) as pairing (pairing.id)}<li>
            <PairingCard {event} {pairing} isStill />
          </li>{/each}
      </ul>
    {/if}
  {:else}
    <section class="card">
      <h2>{title}</h2>
      <ul class={{ race: head.trial }}>
        {#each pageOf(round, head.table ? 4 : 10) as pairing (pairing.id)}
          <li><PairingCard {event} {pairing} limit={RUNNERS} isStill /></li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  .stage {
    --pairing-line: 1.2;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
    font-weight: 600;
  }

  .stage > :global(.card) {
    flex: 1;
  }

  .names {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.4em;
    margin: 0;
    font-size: 1.3em;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  section {
    padding: 0.5em 0.8em;
    overflow: hidden;
    border-radius: 0.9em;
  }

  h2 {
    margin-bottom: 0.3em;
    font-size: 1.7em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4em;
  }

  li:only-child {
    grid-column: 1 / -1;
    font-size: 1.25em;
  }

  .strip {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    font-size: 0.8em;
  }

  .strip li {
    grid-column: auto;
    font-size: inherit;
  }
</style>
