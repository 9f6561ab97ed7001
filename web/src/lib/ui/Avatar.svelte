<script lang="ts">
  import { bots, faces, rivals, type Face, type Mood } from './avatars';
  import { toys } from './toys';

  interface Props extends Face {
    /** Picks a bot's colour, and the toy of someone who is anonymous. */
    seat?: number;
    mood?: Mood;
  }

  const { level, seat = 0, isBot = false, avatar = seat, mood = 'calm' }: Props = $props();
  const art = $derived(
    level ? rivals[level - 1] : isBot ? bots[seat % bots.length] : toys[avatar % toys.length],
  );
</script>

{#if art}
  {const [x, y, scale] = $derived(art.face)}
  <svg viewBox="0 0 100 100" class={mood} aria-hidden="true">
    {#each art.parts as [, path] (path)}<path class="sticker" d={path} />{/each}
    {#each art.parts as [colour, path] (path)}
      <path d={path} style:fill={colour === 'none' ? colour : `var(--${colour})`} />
    {/each}
    <g transform="translate({x} {y}) scale({scale})">
      <path class="cheeks" d="M-21 7h3M18 7h3" />
      <path class="filled" d={faces[mood].filled} />
      <path d={faces[mood].lines} />
    </g>
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--outline);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
    transform-origin: 50% 90%;
    transition: rotate 400ms var(--bounce);
  }

  /* Keeps the dark outline readable on a dark page. */
  .sticker {
    stroke: var(--white);
    stroke-width: 8;
  }

  .filled {
    fill: var(--outline);
  }

  .cheeks {
    opacity: 0.35;
    stroke: var(--red);
    stroke-width: 6;
  }

  .happy {
    animation: hop 300ms ease-out 6 alternate;
  }

  .worried {
    animation: tremble 90ms 8 alternate;
  }

  .beaten {
    rotate: -14deg;
  }

  @keyframes hop {
    to {
      translate: 0 -7%;
    }
  }

  @keyframes tremble {
    to {
      translate: 2.5% 0;
    }
  }
</style>
