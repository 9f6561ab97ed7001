<!-- The picture of a win or a loss, over the whole screen. -->
<script lang="ts">
  import Avatar from '../../../../lib/ui/Avatar.svelte';
  import Confetti from '../../../../lib/ui/Confetti.svelte';
  import type { Cast } from '../Finale.svelte';
  import { lineOf } from './text';

  const { title, cast, isPlaying }: { title: string; cast: Cast; isPlaying: boolean } = $props();
  const { hero, isWin, rival } = $derived(cast);
</script>

<div class={['finale', isWin ? 'win' : 'loss', { guarded: isPlaying }]} aria-hidden="true">
  <div class="weather"></div>
  <strong class="shout">{title}</strong>
  <div class="hero"><Avatar {...hero} mood={isWin ? 'happy' : 'beaten'} /></div>
  {#if rival}
    <div class="rival">
      {#if rival.level}<p>{lineOf(rival.level, isWin ? 'loses' : 'wins')}</p>{/if}
      <Avatar {...rival} mood={isWin ? 'beaten' : 'happy'} />
    </div>
  {/if}
  {#if isWin && isPlaying}<Confetti />{/if}
</div>

<style>
  .finale {
    --large: min(46cqh, 46cqw);
    --small: min(24cqh, 28cqw);

    position: fixed;
    inset: 0;
    z-index: 6;
    overflow: hidden;
    container-type: size;
    animation: fade-in 300ms;
  }

  .finale + :global(dialog::backdrop) {
    background: none;
  }

  .win {
    background: radial-gradient(at 50% 60%, #fff3b0, var(--yellow) 45%, var(--orange));
  }

  .loss {
    background: linear-gradient(#1c2350, #3f4c96 70%, #6b7ac4);
  }

  .weather,
  .finale::after {
    position: absolute;
  }

  .win .weather {
    inset: 0;
    background: repeating-conic-gradient(at 50% 60%, #fff5 0 9deg, transparent 0 18deg);
    transform-origin: 50% 60%;
    animation: pop-in 500ms ease-out;
  }

  .loss .weather {
    inset: -340px -10cqh 0;
    background:
      radial-gradient(2px 22px, #ffffff59 90%, transparent) 0 0 / 90px 170px,
      radial-gradient(2px 14px, #ffffff33 90%, transparent) 30px 60px / 70px 130px;
    rotate: 8deg;
    animation: rain 650ms linear 4;
  }

  /* This is the floor. */
  .finale::after {
    inset: 80% -10% 0;
    border-radius: 50% 50% 0 0 / 50% 50% 0 0;
    background: #171e42;
    content: '';
  }

  .win::after {
    border-top: 1cqmin solid var(--white);
    background: var(--accent);
  }

  strong {
    position: absolute;
    inset: 9cqh 4cqw auto;
    color: var(--white);
    font-size: min(16cqh, 12cqw);
    text-align: center;
    white-space: normal;
    word-break: keep-all;
    overflow-wrap: anywhere;
    rotate: -4deg;
    transition: opacity 200ms;
    animation: pop-in 500ms 150ms var(--bounce) backwards;
  }

  .loss strong {
    color: #cfd6ff;
    font-size: min(12cqh, 10cqw);
    rotate: none;
    animation: sink 900ms ease-out;
  }

  .hero,
  .rival {
    position: absolute;
    bottom: 15cqh;
    z-index: 1;
    width: var(--small);
    translate: -50% 0;
    transition: left 400ms ease-out;
  }

  .win .hero,
  .loss .rival {
    width: var(--large);
    animation: pop-in 500ms var(--bounce);
  }

  .hero {
    left: 50%;
  }

  .win:has(.rival) .hero {
    left: 36%;
  }

  .win .rival {
    left: 76%;
  }

  .loss:has(.rival) .hero {
    left: 22%;
  }

  .loss .rival {
    left: 66%;
  }

  p {
    position: absolute;
    bottom: 106%;
    left: 50%;
    width: max-content;
    max-width: min(44cqw, 19rem);
    padding: 0.45em 0.8em;
    border: 3px solid var(--outline);
    border-radius: 1.1em;
    background: var(--white);
    color: var(--outline);
    font-size: clamp(0.9rem, 2.8cqmin, 1.4rem);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
    translate: -50% 0;
    animation: pop-in 300ms 600ms var(--bounce) backwards;
  }

  /* Once the dialog is open, the cast stands beside it if there is room. */
  .finale:not(.guarded) {
    --large: min(46cqh, 50cqw - 16rem);
    --small: min(24cqh, 50cqw - 16rem);

    strong {
      opacity: 0;
    }

    .hero.hero {
      left: calc(25% - 6.75rem);
    }

    .rival {
      left: calc(75% + 6.75rem);
    }

    @media (width < 66rem), (height < 32rem) {
      .hero,
      .rival {
        display: none;
      }
    }
  }

  @keyframes fade-in {
    from {
      opacity: 0;
    }
  }

  @keyframes rain {
    to {
      transform: translateY(340px);
    }
  }

  @keyframes sink {
    from {
      opacity: 0;
      translate: 0 -10cqh;
    }
  }
</style>
