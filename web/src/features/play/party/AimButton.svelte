<!-- Shows whom a large field attacks. On an own field, pressing it changes how that is chosen. -->
<script lang="ts">
  import type { BoardSource } from '../boardSource.svelte';
  import type { Aims } from './aims.svelte';
  import Reticle from './Reticle.svelte';
  import { bareName, type Sitter } from './sitter';
  import { t } from './text';

  interface Props {
    boards: BoardSource;
    aims: Aims;
    seat: number;
    sitters: Sitter[];
  }
  const { boards, aims, seat, sitters }: Props = $props();

  const target = $derived(boards.crowd[seat]?.target ?? null);
  const targetName = $derived.by(() => {
    const sitter = target === null ? undefined : sitters[target];
    if (!sitter) return t('all');
    return `${sitter.number} ${bareName(boards.seats[target ?? 0]?.name ?? '', sitter)}`;
  });
  const mode = $derived.by(() => {
    const targeting = aims.of(seat);
    return typeof targeting === 'object' ? 'field' : targeting;
  });
  const attackers = $derived(
    boards.crowd.filter(
      ({ isOut, target }, other) =>
        !isOut && aims.isRival(other, seat) && (target ?? seat) === seat,
    ).length,
  );
  const change = () => aims.press(seat, 'aimMode');
</script>

{#snippet whom()}<span class="whom"><Reticle /><bdi>{targetName}</bdi></span>{/snippet}

{#if attackers > 0}<p class="attackers">{t('attackers', { count: attackers })}</p>{/if}
{#if boards.seats[seat]?.isOwn}
  <button
    class="aim"
    data-aim={seat}
    aria-label="{t('aimMode')}: {t(`aim.${mode}`)}, {targetName}"
    onpointerdown={({ button }) => button === 0 && change()}
    onmousedown={(event) => event.preventDefault()}
    onclick={({ detail }) => detail === 0 && change()}
  >
    <strong>{t(`aim.${mode}`)}</strong>
    {@render whom()}
  </button>
{:else}
  <p class="aim">{@render whom()}</p>
{/if}

<style>
  .attackers {
    color: var(--accent-text);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }

  .aim {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: 100%;
    padding: 0.3em 0.15em;
    line-height: 1.2;
    text-align: center;
  }

  button {
    min-height: var(--touch-target);
    border: 2px solid var(--outline);
    border-radius: 0.8em;
    background: var(--yellow);
    box-shadow: 0 3px 0 var(--outline);
    color: var(--outline);
    touch-action: none;
  }

  strong {
    white-space: nowrap;
  }

  .whom {
    display: flex;
    gap: 0.15em;
    justify-content: center;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
