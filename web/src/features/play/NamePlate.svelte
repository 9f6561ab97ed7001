<!-- A seat's avatar, name and wins. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Bubble from './Bubble.svelte';
  import type { SeatLabel } from './boardSource.svelte';
  import type { Mood } from '../../lib/ui/avatars';
  import { withoutBotTag } from '../../lib/ui/botName';
  import BotTag from '../../lib/ui/BotTag.svelte';

  interface Props {
    seat: number;
    label: SeatLabel;
    mood: Mood;
    /** The number of wins that ends the match. */
    goal: number | null;
    children?: Snippet;
  }
  const { seat, label, mood, goal, children }: Props = $props();
  const { name, level, isBot, avatar, note, says, wins = 0 } = $derived(label);

  const MAX_PIPS = 5;
</script>

<div class="plate">
  <div class="face"><Avatar {level} {isBot} {avatar} {seat} {mood} /></div>
  <Bubble text={says} />
  {@render children?.()}
  <div class="words">
    <!-- A phone's plate is too narrow for a bot's tag beside its name. -->
    <bdi>{isBot ? withoutBotTag(name) : name}</bdi>
    {#if level}<span class="soft">{t('level', { level })}</span>{:else if note || isBot}<span
        class="soft"
      >
        {#if isBot}<BotTag />{/if}
        {note}
      </span>{/if}
    {#if goal !== null && goal <= MAX_PIPS}
      <span class="pips" role="img" aria-label={t('wins', { wins })}>
        {#each { length: goal }, index}<i class={{ won: index < wins }}></i>{/each}
      </span>
    {:else if goal !== null}
      <strong>{t('wins', { wins })}</strong>
    {/if}
  </div>
</div>

<style>
  /* The layout sets the direction, and the size of the avatar. */
  .plate {
    position: relative;
    display: flex;
    flex-direction: var(--plate-direction, column);
    gap: 0.4em;
    align-items: center;
  }

  .face {
    flex: none;
    width: var(--face-size);
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: 0.15em;
    align-items: var(--plate-align, center);
    min-width: 0;
    max-width: 100%;
    line-height: 1.15;
  }

  bdi {
    max-width: 100%;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .soft,
  strong {
    font-size: max(0.68em, 0.7rem);
  }

  .pips {
    display: flex;
    gap: 0.2em;
  }

  i {
    width: 0.75em;
    height: 0.75em;
    border: 2px solid var(--ink-soft);
    border-radius: 50%;
  }

  .won {
    border-color: var(--accent);
    background: radial-gradient(var(--yellow) 45%, var(--accent) 50%);
    animation: pop-in 400ms var(--bounce);
  }
</style>
